import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "#kit";
import { MAX_TYPED_CHARACTERS } from "../../src/rules/limits.ts";
import { t } from "./messages.ts";
import { RichText } from "./rich-text.tsx";
import type { Cursor } from "./slots.tsx";
import type { Filling } from "./use-filling.ts";

/** A phone must not mend a spelling that is being tested, nor offer what the last pupil typed. */
const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false } as const;

interface FieldProps {
  readonly filling: Filling;
  readonly cursor: Cursor;
  readonly at: number;
  readonly label: string;
}

/** Its width is the same whatever the answer. */
export function TypedField({ filling, cursor, at, label }: FieldProps): JSX.Element {
  const { kind, unit } = filling.question.form?.blanks[at] ?? {};
  const isLast = at + 1 === filling.question.form?.blanks.length;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The keyboard takes its room a moment after the field takes the focus.
    const reveal = (): void => {
      if (document.activeElement === field.current) field.current?.scrollIntoView({ block: "center" });
    };
    visualViewport?.addEventListener("resize", reveal);
    return () => visualViewport?.removeEventListener("resize", reveal);
  }, []);

  function moveOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== "Enter" || event.isComposing || isLast) return;
    event.preventDefault();
    cursor.moveTo(at + 1);
    event.currentTarget.form?.querySelector<HTMLElement>(`[data-part="${at + 1}"]`)?.focus();
  }

  return (
    <span class="territory-field">
      <input
        {...AS_TYPED}
        ref={field}
        class="input"
        dir="auto"
        data-part={at}
        aria-label={unit ? `${label} (${unit})` : label}
        placeholder={filling.question.form?.kind === QuestionKind.GAPS ? undefined : label}
        inputMode={kind === QuestionKind.NUMBER ? "decimal" : "text"}
        enterKeyHint={isLast ? "send" : "next"}
        maxLength={MAX_TYPED_CHARACTERS}
        readOnly={filling.isLocked}
        value={filling.parts[at]?.text ?? ""}
        onFocus={() => cursor.moveTo(at)}
        onInput={({ currentTarget }) => filling.setPart(at, { text: currentTarget.value })}
        onKeyDown={moveOn}
      />
      {unit && (
        <bdi>
          <RichText text={unit} />
        </bdi>
      )}
    </span>
  );
}

/** Turns the sign of what is being typed: the power of ten if there is one, and otherwise the number. */
function negated(typed: string): string {
  return typed.replace(/^(.*\^|)([-−]?)/, (_, before, minus) => (minus ? before : `${before}-`));
}

/** What a phone's keypad lacks. Every number has them, so they tell nothing of the answer. */
export function NumberKeys({ filling, cursor }: Pick<FieldProps, "filling" | "cursor">): JSX.Element | null {
  if (filling.question.form?.blanks[cursor.at]?.kind !== QuestionKind.NUMBER) return null;
  const typed = filling.parts[cursor.at]?.text ?? "";
  const key = (face: string, label: string, text: string): JSX.Element => (
    <Button
      label={label}
      // The field keeps the focus, and so the keypad stays up.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        filling.setPart(cursor.at, { text: text.slice(0, MAX_TYPED_CHARACTERS) });
        currentTarget.form?.querySelector<HTMLElement>(`[data-part="${cursor.at}"]`)?.focus();
      }}
    >
      {face}
    </Button>
  );
  return (
    <>
      {key("+/−", t.changeSign, negated(typed))}
      {key("×10ⁿ", t.powerOfTen, typed.includes("^") ? typed : `${typed || 1}×10^`)}
    </>
  );
}
