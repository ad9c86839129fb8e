import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import "./button.css";
import { Icon, type IconName } from "./icon.tsx";

interface Look {
  readonly kind?: "primary" | "plain" | "quiet" | "danger";
  readonly size?: "small" | "large";
  readonly icon?: IconName;
  /** The name of a button that shows only an icon. */
  readonly label?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

type ButtonProps = Look & Omit<ButtonHTMLAttributes, keyof Look> & { readonly pending?: boolean };

function classOf({ kind = "plain", size, children, class: extra }: Look): string {
  return ["button", `button-${kind}`, size && `button-${size}`, !children && "button-round", extra]
    .filter(Boolean)
    .join(" ");
}

/** While `pending` it shows a spinner and ignores presses, but keeps the focus. */
export function Button(props: ButtonProps): JSX.Element {
  const { kind: _kind, size: _size, icon, label, children, pending, onClick, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classOf(props)}
      aria-busy={pending}
      onClick={pending ? (event) => event.preventDefault() : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & { readonly href: string }): JSX.Element {
  return (
    <a class={classOf(props)} href={props.href} aria-label={props.label} title={props.label}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}
