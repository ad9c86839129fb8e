import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Icon } from "#kit";
import "./controls.css";
import { t } from "./messages.ts";

interface Labelled {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly hideLabel?: boolean;
}

type Described = { id: string; "aria-describedby": string | undefined };

function Box({
  label,
  hint,
  hideLabel,
  look = "field",
  children,
}: Labelled & { look?: string; children(ids: Described): ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class={look}>
      <label class={hideLabel ? "visually-hidden" : "field-label"} for={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} class="small muted">
          {hint}
        </p>
      )}
    </div>
  );
}

interface Control<Value> extends Labelled {
  readonly value: Value;
  onChange(value: Value): void;
}

interface TextBoxProps extends Control<string> {
  readonly maxLength: number;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly allowsParagraphs?: boolean;
  readonly autofocus?: boolean;
}

/** Takes out what pasted text brings along and the server would refuse: tabs, and marks that reorder the line. */
function tidied(typed: string, allowsParagraphs = false): string {
  const plain = typed.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
  return plain.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, (mark) => (mark === "\n" && allowsParagraphs ? mark : " "));
}

/** It shows what is being typed for as long as it has the focus, whatever becomes of `value` meanwhile. */
export function TextBox(props: TextBoxProps): JSX.Element {
  const { value, maxLength, placeholder, rows, allowsParagraphs, autofocus, onChange } = props;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const shared = {
    class: "input",
    dir: "auto" as const,
    value: typed ?? value,
    maxLength,
    placeholder,
    autofocus,
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value);
      onChange(tidied(currentTarget.value, allowsParagraphs));
    },
  };
  return (
    // A browser cuts a longer paste without a word.
    <Box {...props} hint={typed?.length === maxLength ? t.full(maxLength) : props.hint}>
      {(ids) => (rows ? <textarea {...ids} {...shared} rows={rows} /> : <input {...ids} {...shared} />)}
    </Box>
  );
}

export function NumberBox({ value, onChange, ...props }: Control<number>): JSX.Element {
  return (
    <TextBox
      {...props}
      maxLength={5}
      value={String(value)}
      onChange={(typed) => onChange(Number(typed.replace(/\D/g, "")))}
    />
  );
}

export function Menu<Value extends string | number>(
  props: Control<Value> & { options: readonly (readonly [Value, string])[] },
): JSX.Element {
  const { value, options, onChange } = props;
  return (
    <Box {...props}>
      {(ids) => (
        <select
          {...ids}
          class="input"
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Box>
  );
}

export function Switch(props: Control<boolean> & { readonly disabled?: boolean }): JSX.Element {
  const { value, disabled, onChange } = props;
  return (
    <Box {...props} look="studio-switch">
      {(ids) => (
        <input {...ids} type="checkbox" checked={value} disabled={disabled} onChange={() => onChange(!value)} />
      )}
    </Box>
  );
}

const ICONS = {
  edit: "M4 20l1-4L16.5 4.5l3 3L8 19zM14 7l3 3",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
};

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  onClick(): void;
}): JSX.Element {
  return (
    <Button kind="quiet" class="button-round" label={label} onClick={onClick}>
      <Icon path={ICONS[icon]} />
    </Button>
  );
}
