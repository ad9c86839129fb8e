import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { Button, Problem } from "#kit";
import "./answers.css";
import "./send.css";
import "./slots.css";
import { Choices } from "./choices.tsx";
import { NumberKeys, TypedField } from "./fields.tsx";
import { kindOf, wordsOf } from "./marks.ts";
import { t } from "./messages.ts";
import { Ordering } from "./ordering.tsx";
import { PassageView } from "./passage.tsx";
import { RichText } from "./rich-text.tsx";
import { type Cursor, MarkedSlot, Slot, Tray } from "./slots.tsx";
import type { Filling } from "./use-filling.ts";

interface Props {
  readonly filling: Filling;
  readonly cursor: Cursor;
}

function Blank(props: Props & { at: number; label: string }): JSX.Element {
  if (props.filling.marked) return <MarkedSlot {...props} />;
  const { kind = QuestionKind.CHOICE } = props.filling.question.form?.blanks[props.at] ?? {};
  return kind === QuestionKind.CHOICE ? <Slot {...props} /> : <TypedField {...props} />;
}

export function TextWithGaps(props: Props): JSX.Element {
  const gap = (at: number): JSX.Element => <Blank key={`gap ${at}`} {...props} at={at} label={t.gap(at + 1)} />;
  return (
    <div class="territory-gaps" dir="auto">
      <RichText text={props.filling.question.text} gap={gap} />
    </div>
  );
}

function Pairs(props: Props): JSX.Element {
  return (
    <ul class="territory-pairs">
      {props.filling.question.form?.prompts.map((prompt, at) => (
        <li key={at}>
          <PassageView {...prompt} enlarges />
          <Blank {...props} at={at} label={wordsOf(prompt)} />
        </li>
      ))}
    </ul>
  );
}

/** What lies under a question's text. Every kind but one choice is sent by a button. */
export function Answers({ label, ...props }: Props & { label: string }): JSX.Element {
  const { filling, cursor } = props;
  const { question, marked } = filling;
  const kind = kindOf(question);
  const isTyped = kind === QuestionKind.TYPED || kind === QuestionKind.NUMBER;
  const prompt = question.form?.prompts[cursor.at];
  return (
    <>
      {(kind === QuestionKind.CHOICE || kind === QuestionKind.SELECT_ALL) && (
        <Choices filling={filling} label={label} />
      )}
      {kind === QuestionKind.ORDERING && <Ordering filling={filling} label={label} />}
      {kind === QuestionKind.MATCHING && <Pairs {...props} />}
      {isTyped && (
        <div class="territory-typed">
          <Blank {...props} at={0} label={t.yourAnswerLabel} />
        </div>
      )}
      {kind !== QuestionKind.CHOICE && !marked && (
        <div class="territory-send">
          {(prompt || kind === QuestionKind.GAPS) && (
            <Tray {...props} label={prompt ? t.goesWith(wordsOf(prompt)) : t.gap(cursor.at + 1)} />
          )}
          <Problem>{filling.problem}</Problem>
          <div class="territory-send-keys">
            <NumberKeys {...props} />
            <Button type="submit" kind="primary" size="large" pending={filling.isLocked}>
              {t.check}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
