import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { Icon, useKeys } from "#kit";
import { choicesOf, isSealed, kindOf, MARK_ICONS, type MarkName } from "./marks.ts";
import { t } from "./messages.ts";
import { PassageView } from "./passage.tsx";
import type { Filling } from "./use-filling.ts";

const LETTERS = "abcdefghijklmnopqrst";

function markOf(marked: MarkedQuestion, at: number, isChosen: boolean): MarkName | "missed" | "other" {
  if (marked.correctChoices.includes(at)) {
    return isChosen || kindOf(marked) === QuestionKind.CHOICE ? "right" : "missed";
  }
  if (!isChosen) return "other";
  return isSealed(marked) ? "sealed" : "wrong";
}

/** One choice, which a tap sends; or select all, where it ticks. */
export function Choices({ filling, label }: { filling: Filling; label: string }): JSX.Element {
  const { question, marked, parts, isLocked } = filling;
  const isMany = kindOf(question) === QuestionKind.SELECT_ALL;
  const has = (at: number): boolean => parts.some(({ choice }) => choice === at);

  function choose(choice: number): void {
    if (!isMany) filling.send([{ choice }]);
    else if (has(choice)) filling.set(parts.filter((part) => part.choice !== choice));
    else filling.set([...parts, { choice }].sort((one, other) => (one.choice ?? 0) - (other.choice ?? 0)));
  }

  const keys = question.choices.flatMap((_, at) => [LETTERS[at], at + 1].map((key) => [key, () => choose(at)]));
  useKeys(Object.fromEntries(keys));

  const choices = choicesOf(question);
  return (
    <fieldset class="territory-choices" aria-label={label} data-pictures={choices.every(({ picture }) => picture)}>
      {choices.map((choice, at) => {
        const mark = marked && markOf(marked, at, has(at));
        const icon = mark && mark in MARK_ICONS ? MARK_ICONS[mark as MarkName] : isMany && has(at) && "check";
        return (
          <button
            key={at}
            type="button"
            {...(isMany && { role: "checkbox", "aria-checked": has(at) })}
            data-mark={mark}
            aria-disabled={isLocked}
            aria-busy={!isMany && !marked && isLocked && has(at)}
            onClick={() => choose(at)}
          >
            <span class={isMany ? "territory-tick" : "territory-letter"} aria-hidden="true">
              {icon ? <Icon name={icon} /> : !isMany && LETTERS[at]}
            </span>
            <PassageView {...choice} />
            {mark === "missed" && <span class="territory-missed small">{t.missed}</span>}
            {mark === "right" && <span class="visually-hidden">({t.rightAnswer})</span>}
            {marked && has(at) && <span class="visually-hidden">({t.yourAnswer})</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
