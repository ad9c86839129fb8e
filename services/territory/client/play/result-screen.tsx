import { type Attempt, AttemptStatus, CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button, LinkButton, Screen, Sparks, useBack, useTapGuard, words } from "#kit";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import { HOSTS, KEEPERS } from "../guardians/cast.ts";
import { lineOf } from "../guardians/lines.ts";
import { Speech } from "../guardians/speech.tsx";
import { kindName } from "../kinds.ts";
import type { Chart } from "../map/chart.ts";
import { t as common } from "../messages.ts";
import { difficultyNames } from "../names.ts";
import { putSubmission, type Submission } from "../offline/outbox.ts";
import { isSealed } from "../quiz/marks.ts";
import { Review } from "../quiz/review.tsx";
import { isPreview } from "../visits.ts";
import { Breakdown } from "./breakdown.tsx";
import { Delivery } from "./delivery.tsx";
import { Discovery, titleOfFind } from "./discovery.tsx";
import { findIn, missIn } from "./finds.ts";
import { Gains } from "./gains.tsx";
import { t } from "./messages.ts";
import "./result.css";

interface ResultScreenProps {
  readonly world: WorldSummary;
  readonly journey: GetJourneyResponse;
  readonly chart: Chart | undefined;
  /** It has no `result` until the server has counted it. */
  readonly attempt: Attempt;
  readonly submission: Submission | undefined;
  onContinue(): void;
  /** Goes back to the map, with this cell's intro open. */
  onCell(cellId: string): void;
}

export function ResultScreen(props: ResultScreenProps): JSX.Element {
  const { world, journey, chart, attempt, submission, onContinue, onCell } = props;
  const cell = chart?.cellsById.get(attempt.cellId);
  const onReplay = (): void => onCell(attempt.cellId);
  const { result, quiz, score } = attempt;
  const hasPassed = attempt.status === AttemptStatus.PASSED;
  const isMarked = !quiz?.marked.some(isSealed);
  const find = result && findIn(result, journey);
  const miss = hasPassed ? missIn(attempt, journey) : undefined;
  const siteId = find?.siteId;
  const title = find ? titleOfFind(find) : titleOf(attempt, isMarked);
  const host = HOSTS[attempt.kind];
  const tally = quiz && isMarked ? t.tally(quiz.rightAnswers, quiz.questionCount) : undefined;
  const summary = tally ?? `${kindName(attempt.kind)} · ${difficultyNames[attempt.difficulty]}`;
  useTapGuard(result !== undefined);
  useBack(onContinue);
  // A long quiz leaves the page scrolled past what was won.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  useEffect(() => {
    if (submission?.isNews) putSubmission({ ...submission, isNews: false });
  }, [submission?.isNews]);

  return (
    <Screen title={title} hideTitle class="territory-result">
      <div class="territory-result-hero" data-passed={hasPassed}>
        {find ? (
          <Discovery find={find} chart={chart} />
        ) : (
          <>
            <div class="territory-medal">
              {cell && <Hex look={terrainLook(cell.terrain, cell.cellId)} state={result?.cellState} />}
              {hasPassed && result && <Sparks />}
            </div>
            <h2>{title}</h2>
          </>
        )}
        <p class="muted">
          {summary}
          {!hasPassed && `. ${quiz ? t.needed(quiz.passMark) : ""} ${t.free}`}
        </p>
        {miss && (
          <Speech who={KEEPERS[miss.artifact]} isBrief>
            {t.noFragment} {miss.clue}
          </Speech>
        )}
        {!find && !miss && isMarked && (
          <Speech who={host} mood={hasPassed ? "glad" : "sorry"} isBrief>
            {lineOf(host, hasPassed ? "pass" : "failure", attempt.attemptId)}
          </Speech>
        )}
        {hasPassed && result && <Gains pass={attempt} result={result} />}
      </div>
      <div class="stack">
        <div class="panel">
          {score && <Breakdown worldId={world.worldId} attempt={attempt} />}
          {hasPassed && result && <Terms world={world} attempt={attempt} />}
          {!result && submission && <Delivery submission={submission} />}
        </div>
        {siteId ? (
          <Button kind="primary" size="large" onClick={() => onCell(siteId)}>
            {common.toTreasure}
          </Button>
        ) : (
          <Button kind="primary" size="large" onClick={hasPassed ? onContinue : onReplay}>
            {hasPassed ? t.carryOn : words.retry}
          </Button>
        )}
        <div class="dialog-actions">
          <Button size="small" onClick={hasPassed && !siteId ? onReplay : onContinue}>
            {hasPassed && !siteId ? t.replay : t.carryOn}
          </Button>
          <LinkButton size="small" href={`/territory/${world.worldId}/inventory`}>
            {common.inventory}
          </LinkButton>
        </div>
        {quiz && isMarked && <Review quiz={quiz} />}
      </div>
    </Screen>
  );
}

function titleOf({ status, result, score, masteryScore }: Attempt, isMarked: boolean): string {
  if (status !== AttemptStatus.PASSED) return t.failed;
  if (!result) return isMarked ? t.won : t.sealed;
  return result.cellState === CellState.MASTERED && (score?.total ?? 0) >= masteryScore ? t.mastered : t.passed;
}

function Terms({ world, attempt: { quiz, result } }: { world: WorldSummary; attempt: Attempt }): JSX.Element {
  const { previousBest = 0, knownBest = 0, repeatedPoints, unranked } = result ?? {};
  const notes = [
    knownBest > previousBest ? t.overKnown(knownBest) : quiz && previousBest > 0 && t.overBest(previousBest),
    unranked ? t.unranked : repeatedPoints && t.repeated(repeatedPoints),
  ].filter(Boolean);
  return <p class="territory-note">{isPreview(world.worldId) ? t.preview : notes.join(" ")}</p>;
}
