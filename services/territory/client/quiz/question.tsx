import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, Sparks, useKeys } from "#kit";
import { t } from "./messages.ts";
import "./question.css";
import { VERDICT_ICONS, verdictOf } from "./verdict.tsx";

const LETTERS = "abcdefgh";
/** A longer question is set smaller, to leave its answers on the screen. */
const LONG_TEXT_CHARACTERS = 130;

interface QuestionProps {
  readonly heading: string;
  readonly question: { readonly text: string; readonly choices: readonly string[] };
  readonly marked: MarkedQuestion | undefined;
  /** The clock. */
  readonly children: ComponentChildren;
  /** Resolves with undefined when the answer was not taken. */
  onChoose(choice: number): Promise<unknown>;
}

export function Question({ heading, question, marked, children, onChoose }: QuestionProps): JSX.Element {
  const [sent, setSent] = useState<number | undefined>(undefined);
  const text = useRef<HTMLHeadingElement>(null);
  const isLocked = marked !== undefined || sent !== undefined;
  useLayoutEffect(() => text.current?.focus(), []);

  async function choose(choice: number): Promise<void> {
    if (isLocked) return;
    setSent(choice);
    if (!(await onChoose(choice))) setSent(undefined);
  }

  const keys = question.choices.flatMap((_, at) => [LETTERS[at], at + 1].map((key) => [key, () => choose(at)]));
  useKeys(Object.fromEntries(keys));

  return (
    <>
      <div class="territory-question panel" data-long={question.text.length > LONG_TEXT_CHARACTERS}>
        <div class="territory-dial" data-mark={marked && verdictOf(marked)}>
          {marked ? <Icon name={VERDICT_ICONS[verdictOf(marked)]} /> : children}
          {marked?.right && <Sparks />}
        </div>
        <p class="eyebrow">{heading}</p>
        <h2 ref={text} tabIndex={-1} dir="auto">
          {question.text}
        </h2>
      </div>
      <fieldset class="territory-choices" aria-label={heading}>
        {question.choices.map((choice, index) => {
          const mark = marked && markOf(marked, index);
          return (
            <button
              key={index}
              type="button"
              data-mark={mark}
              aria-disabled={isLocked}
              aria-busy={!marked && sent === index}
              onClick={() => choose(index)}
            >
              <span class="territory-letter" aria-hidden="true">
                {!mark || mark === "other" ? LETTERS[index] : <Icon name={VERDICT_ICONS[mark]} />}
              </span>
              <bdi>{choice}</bdi>
              {mark === "right" && <span class="visually-hidden">({t.rightAnswer})</span>}
              {marked?.chosen === index && <span class="visually-hidden">({t.yourAnswer})</span>}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

function markOf(marked: MarkedQuestion, index: number): keyof typeof VERDICT_ICONS | "other" {
  if (marked.correctChoices.includes(index)) return "right";
  return marked.chosen === index ? verdictOf(marked) : "other";
}
