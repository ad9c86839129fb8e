import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, formatNumber, useSound } from "#kit";
import { isSealed } from "../offline/sitting.ts";
import { t } from "./messages.ts";

export const VERDICT_ICONS = { right: "check", wrong: "close", sealed: "lock" } as const;
const VERDICT_SOUNDS = { right: "right", wrong: "wrong", sealed: "tap" } as const;

export function verdictOf(marked: MarkedQuestion): keyof typeof VERDICT_ICONS {
  if (marked.right) return "right";
  return isSealed(marked) && marked.chosen !== undefined ? "sealed" : "wrong";
}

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
      <p role="status">{marked && <Outcome {...marked} />}</p>
      {marked && (
        <Button ref={button} kind="primary" size="large" pending={pending} onClick={onNext}>
          {action}
        </Button>
      )}
    </div>
  );
}

export function rightAnswerOf({ choices, correctChoices }: MarkedQuestion): string {
  return correctChoices.map((index) => choices[index]).join(" / ");
}

function Outcome(marked: MarkedQuestion): JSX.Element {
  if (isSealed(marked)) {
    return (
      <>
        <strong>{marked.chosen === undefined ? t.late : t.saved}</strong>{" "}
        <span class="small muted">{t.markedLater}</span>
      </>
    );
  }
  if (!marked.right) {
    return (
      <>
        <strong class="bad">{marked.chosen === undefined ? t.late : t.wrong}</strong>{" "}
        <span class="small muted">
          {t.answerWas} <bdi>{rightAnswerOf(marked)}</bdi>
        </span>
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
