import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { words } from "../text/words.ts";
import { Button } from "./button.tsx";
import "./form.css";
import { Icon } from "./icon.tsx";

interface FormProps {
  readonly class?: string;
  readonly children: ComponentChildren;
  /** `text` gives what the field of that name holds. */
  onSubmit(text: (name: string) => string): void;
}

export function Form({ class: look = "stack", children, onSubmit }: FormProps): JSX.Element {
  return (
    <form
      class={look}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly hint?: string;
  readonly type?: "text" | "password";
  readonly defaultValue?: string;
  readonly placeholder?: string;
  readonly autocomplete?: string;
  readonly autocapitalize?: "none" | "words" | "characters";
  readonly inputMode?: "numeric";
  readonly autofocus?: boolean;
  onInput?(event: { currentTarget: HTMLInputElement }): void;
  /** A button beside the field. */
  readonly children?: ComponentChildren;
}

/** A password that is shown is a text field, which a phone would otherwise capitalise. */
const AS_TYPED = { autocapitalize: "none" } as const;

export function Field({ label, hint, type = "text", children, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const [isRevealed, setRevealed] = useState(false);
  const shared = { ...input, id, class: "input", spellcheck: false, "aria-describedby": hint && `${id}-hint` };
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="field-line">
        <input
          {...(type === "password" && AS_TYPED)}
          {...shared}
          dir="auto"
          type={(isRevealed ? "text" : type) as "text"}
        />
        {type === "password" && (
          <Button
            kind="quiet"
            icon="eye"
            label={words.showPassword}
            aria-pressed={isRevealed}
            onClick={() => setRevealed(!isRevealed)}
          />
        )}
        {children}
      </div>
      {hint && (
        <p id={`${id}-hint`} class="small muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** A refusal, where it happened. Shows nothing without one. */
export function Problem({ children }: { children: string | false | undefined }): JSX.Element | null {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      <Icon name="warning" />
      {children}
    </p>
  );
}
