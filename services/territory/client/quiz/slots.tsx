import type { Passage } from "@orrery/protocol/territory/v1/question_form";
import type { ResponsePart } from "@orrery/protocol/territory/v1/response";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "#kit";
import { choicesOf, MARK_ICONS, type MarkName, partMark, partWords, type Shown } from "./marks.ts";
import { t } from "./messages.ts";
import { PassageView } from "./passage.tsx";
import { RichText } from "./rich-text.tsx";
import { type Filling, isFilled } from "./use-filling.ts";

/** The choices for one prompt or gap. None for a gap that is typed in. */
function optionsOf(question: Shown, at: number): Passage[] {
  return question.form?.blanks[at]?.choices.map((text) => ({ text })) ?? choicesOf(question);
}

/** Which prompt or gap is being filled. */
export interface Cursor {
  readonly at: number;
  moveTo(at: number): void;
}

export function useCursor(): Cursor {
  const [at, moveTo] = useState(0);
  return { at, moveTo };
}

export function MarkIcon({ mark }: { mark: MarkName | undefined }): JSX.Element | undefined {
  return (
    mark && (
      <span class="territory-mark" data-mark={mark} role="img" aria-label={t.marks[mark]}>
        <Icon name={MARK_ICONS[mark]} />
      </span>
    )
  );
}

interface SlotProps {
  readonly filling: Filling;
  readonly cursor: Cursor;
  readonly at: number;
  readonly label: string;
}

/** Holds the choice for one prompt or gap. A tap brings its choices to the tray. */
export function Slot({ filling, cursor, at, label }: SlotProps): JSX.Element {
  const chosen = optionsOf(filling.question, at)[filling.parts[at]?.choice ?? -1];
  return (
    <button
      type="button"
      class="territory-slot"
      data-part={at}
      aria-current={cursor.at === at}
      aria-disabled={filling.isLocked}
      onClick={() => cursor.moveTo(at)}
    >
      <span class="visually-hidden">{label} </span>
      {chosen ? <PassageView {...chosen} /> : <span class="muted">?</span>}
    </button>
  );
}

/** What was put in a prompt or a gap, and the right answer where that was not it. */
export function MarkedSlot({ filling: { marked, parts }, at }: Pick<SlotProps, "filling" | "at">): JSX.Element | null {
  if (!marked) return null;
  const mark = partMark(marked, at);
  const right = mark === "wrong" && marked.correction?.key?.parts[at];
  const view = (part: ResponsePart = {}): JSX.Element => {
    const chosen = optionsOf(marked, at)[part.choice ?? -1];
    return chosen ? <PassageView {...chosen} /> : <bdi>{partWords(marked, part, at)}</bdi>;
  };
  return (
    <span class="territory-marked-slot">
      <span class="territory-slot" data-mark={mark}>
        <MarkIcon mark={mark} />
        {view(parts[at])}
      </span>{" "}
      {right && (
        <span class="territory-slot" data-mark="key">
          <span class="visually-hidden">{t.answerWas} </span>
          {view(right)}
        </span>
      )}
    </span>
  );
}

/** The choices for the slot at the cursor. Picking one moves on to the next slot that is empty. */
export function Tray({ filling, cursor, label }: Omit<SlotProps, "at">): JSX.Element | null {
  const { question, parts } = filling;
  const options = optionsOf(question, cursor.at);
  if (options.length === 0) return null;
  const { prompts = [], blanks = [] } = question.form ?? {};

  function pick(choice: number, form: HTMLFormElement | null): void {
    filling.setPart(cursor.at, { choice });
    const empty = [...[...prompts, ...blanks].keys()].filter((at) => at !== cursor.at && !isFilled(parts[at]));
    const next = empty.find((at) => at > cursor.at) ?? empty[0];
    if (next === undefined) return;
    cursor.moveTo(next);
    const slot = form?.querySelector<HTMLElement>(`[data-part="${next}"]`);
    if (slot instanceof HTMLInputElement) slot.focus();
    slot?.scrollIntoView({ block: "nearest" });
  }

  return (
    <fieldset class="territory-tray" data-scrolls>
      <legend class="small muted" aria-live="polite">
        <RichText text={label} />
      </legend>
      {options.map((option, at) => (
        <button
          key={at}
          type="button"
          aria-pressed={parts[cursor.at]?.choice === at}
          aria-disabled={filling.isLocked}
          data-used={prompts.length > 0 && parts.some(({ choice }) => choice === at)}
          onClick={(event) => pick(at, event.currentTarget.form)}
        >
          <PassageView {...option} />
        </button>
      ))}
    </fieldset>
  );
}
