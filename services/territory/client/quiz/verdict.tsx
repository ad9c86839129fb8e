import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, formatNumber, useSound } from "#kit";
import { Feedback } from "./feedback.tsx";
import { isSealed, kindOf, partsOf, rightAnswerOf, verdictOf } from "./marks.ts";
import { t } from "./messages.ts";
import { RichText } from "./rich-text.tsx";

const VERDICT_SOUNDS = { right: "right", wrong: "wrong", sealed: "tap" } as const;
/** These show each right answer where it belongs. */
const CORRECTED_IN_PLACE: readonly QuestionKind[] = [QuestionKind.MATCHING, QuestionKind.GAPS];

interface VerdictProps {
  readonly marked: MarkedQuestion | undefined;
  readonly action: string;
  readonly pending: boolean;
  onNext(): void;
}

/** What an answer earned, and the way on. It keeps its room while a question is open, so that nothing moves. */
export function Verdict({ marked, action, pending, onNext }: VerdictProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), [marked?.number]);
  useSound(marked?.number ?? "open", marked && VERDICT_SOUNDS[verdictOf(marked)]);
  return (
    <div class="territory-verdict">
      <div role="status">
        <p>{marked && <Outcome {...marked} />}</p>
        {marked && <Feedback marked={marked} />}
      </div>
      {marked && (
        <Button ref={button} kind="primary" size="large" pending={pending} onClick={onNext}>
          {action}
        </Button>
      )}
    </div>
  );
}

function Outcome(marked: MarkedQuestion): JSX.Element {
  if (isSealed(marked)) {
    return (
      <>
        <strong>{partsOf(marked) ? t.saved : t.late}</strong> <span class="small muted">{t.markedLater}</span>
      </>
    );
  }
  if (!marked.right) {
    return (
      <>
        <strong class="bad">{partsOf(marked) ? t.wrong : t.late}</strong>{" "}
        {!CORRECTED_IN_PLACE.includes(kindOf(marked)) && (
          <span class="small muted">
            {t.answerWas}{" "}
            <bdi>
              <RichText text={rightAnswerOf(marked)} />
            </bdi>
          </span>
        )}
      </>
    );
  }
  const bonuses = (["timeBonus", "streakBonus", "perfectBonus"] as const).filter((part) => marked.score?.[part]);
  return (
    <>
      <strong class="good">
        {t.right} {marked.score && `+${formatNumber(marked.score.total)}`}
      </strong>{" "}
      <span class="small muted">{bonuses.map((part) => `${t[part]} +${marked.score?.[part]}`).join(" · ")}</span>
    </>
  );
}
