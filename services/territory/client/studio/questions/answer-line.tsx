import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon } from "#kit";
import { MAX_CHOICE_CHARACTERS } from "../../../src/rules/limits.ts";
import { TextBox } from "../controls.tsx";
import { PictureField } from "../picture-field.tsx";
import { t } from "./editor-messages.ts";
import { Drawn, FeedbackBox } from "./passage-box.tsx";
import { type Answer, isBlank, isTyped } from "./sheet.ts";

const MORE_ICON = "M4 12h2m5 0h2m5 0h2";
const UP_ICON = "M12 19V5M6 11l6-6 6 6";

interface Props {
  readonly worldId: string;
  readonly kind: QuestionKind;
  readonly isInGap: boolean;
  readonly number: number;
  readonly answer: Answer;
  onChange(changes: Partial<Answer>): void;
  onMoveUp(): void;
}

export function AnswerLine({ worldId, kind, isInGap, number, answer, onChange, onMoveUp }: Props): JSX.Element {
  const { text, picture, isRight, tolerance = "", prompt = { text: "" }, feedback } = answer;
  const [isOpened, setOpened] = useState<boolean>();
  const isOpen = isOpened ?? (!isBlank(feedback) || Boolean(picture ?? prompt.picture));
  const isPair = kind === QuestionKind.MATCHING;
  const isTicked = !isPair && kind !== QuestionKind.ORDERING;
  const box = (
    label: string,
    value: string,
    change: (typed: string) => Partial<Answer>,
    placeholder = "",
  ): JSX.Element => (
    <TextBox
      label={label}
      hideLabel
      placeholder={placeholder}
      maxLength={MAX_CHOICE_CHARACTERS}
      value={value}
      onChange={(typed) => onChange(change(typed))}
    />
  );
  return (
    <div class="studio-answer">
      <div class="studio-answer-line">
        {isTicked && (
          <input
            type="checkbox"
            aria-label={t.isRight(number)}
            checked={isRight}
            onChange={() => onChange({ isRight: !isRight })}
          />
        )}
        {kind === QuestionKind.ORDERING && (
          <Button kind="quiet" class="button-round" label={t.moveUp(number)} disabled={number === 1} onClick={onMoveUp}>
            <Icon path={UP_ICON} />
          </Button>
        )}
        {isPair && box(t.prompt(number), prompt.text, (typed) => ({ prompt: { ...prompt, text: typed } }))}
        {isPair && <span aria-hidden="true">→</span>}
        {box(t.answer(number), text, (typed) => ({ text: typed }))}
        {kind === QuestionKind.NUMBER && <span aria-hidden="true">±</span>}
        {kind === QuestionKind.NUMBER && box(t.tolerance(number), tolerance, (typed) => ({ tolerance: typed }), "0")}
        <Button
          kind="quiet"
          class="button-round"
          label={t.more(number)}
          aria-expanded={isOpen}
          onClick={() => setOpened(!isOpen)}
        >
          <Icon path={MORE_ICON} />
        </Button>
      </div>
      <Drawn text={isPair && prompt.text ? `${prompt.text} → ${text}` : text} />
      {isOpen && (
        <div class="studio-answer-more stack">
          {isPair && (
            <PictureField
              worldId={worldId}
              label={t.promptPicture}
              value={prompt.picture}
              onChange={(chosen) => onChange({ prompt: { ...prompt, picture: chosen } })}
            />
          )}
          {!isTyped(kind) && !isInGap && (
            <PictureField
              worldId={worldId}
              label={t.answerPicture}
              value={picture}
              onChange={(chosen) => onChange({ picture: chosen })}
            />
          )}
          {isTicked && (
            <FeedbackBox
              worldId={worldId}
              label={t.lineFeedback(number)}
              value={feedback}
              onChange={(typed) => onChange({ feedback: typed })}
            />
          )}
        </div>
      )}
    </div>
  );
}
