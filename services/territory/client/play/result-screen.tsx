import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { type Attempt, AttemptStatus, CellState } from "@orrery/protocol/territory/v1/play";
import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, LinkButton, Screen, Sparks, useBack, useTapGuard, words } from "#kit";
import { Relic } from "../art/emblems.tsx";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import { kindName } from "../kinds.ts";
import type { ChartCell } from "../map/chart.ts";
import { t as common } from "../messages.ts";
import { artifactWords, difficultyNames } from "../names.ts";
import { putSubmission, type Submission } from "../offline/outbox.ts";
import { isSealed } from "../offline/sitting.ts";
import { Review } from "../quiz/review.tsx";
import { isPreview } from "../visits.ts";
import { Breakdown } from "./breakdown.tsx";
import { Delivery } from "./delivery.tsx";
import { Gains } from "./gains.tsx";
import { t } from "./messages.ts";
import "./result.css";

interface ResultScreenProps {
  readonly world: WorldSummary;
  /** It has no `result` until the server has counted it. */
  readonly attempt: Attempt;
  readonly submission: Submission | undefined;
  readonly cell: ChartCell | undefined;
  onContinue(): void;
  onReplay(): void;
}

export function ResultScreen({
  world,
  attempt,
  submission,
  cell,
  onContinue,
  onReplay,
}: ResultScreenProps): JSX.Element {
  const { result, quiz, score } = attempt;
  const hasPassed = attempt.status === AttemptStatus.PASSED;
  const isMarked = !quiz?.marked.some(isSealed);
  const artifact = result?.artifact === Artifact.UNSPECIFIED ? undefined : result?.artifact;
  const title = artifact ? t.assembled(artifactWords[artifact].name) : titleOf(attempt, isMarked);
  const tally = quiz && isMarked ? t.tally(quiz.rightAnswers, quiz.questionCount) : undefined;
  const summary = tally ?? `${kindName(attempt.kind)} · ${difficultyNames[attempt.difficulty]}`;
  useTapGuard(result !== undefined);
  useBack(onContinue);
  useEffect(() => {
    if (submission?.isNews) putSubmission({ ...submission, isNews: false });
  }, [submission?.isNews]);

  return (
    <Screen title={title} hideTitle class="territory-result">
      <div class="territory-result-hero" data-passed={hasPassed}>
        <div class="territory-medal">
          {artifact && <Relic artifact={artifact} />}
          {!artifact && cell && <Hex look={terrainLook(cell.terrain, cell.cellId)} state={result?.cellState} />}
          {hasPassed && result && <Sparks />}
        </div>
        <h2>{title}</h2>
        <p class="muted">
          {artifact ? artifactWords[artifact].ability : summary}
          {!hasPassed && `. ${quiz ? t.needed(quiz.passMark) : ""} ${t.free}`}
        </p>
        {hasPassed && result && <Gains pass={attempt} result={{ ...result, artifact: Artifact.UNSPECIFIED }} />}
      </div>
      <div class="stack">
        <div class="panel">
          {score && <Breakdown worldId={world.worldId} attempt={attempt} />}
          {hasPassed && result && <Terms world={world} attempt={attempt} />}
          {!result && submission && <Delivery submission={submission} />}
        </div>
        <Button kind="primary" size="large" onClick={hasPassed ? onContinue : onReplay}>
          {hasPassed ? t.carryOn : words.retry}
        </Button>
        <div class="dialog-actions">
          <Button size="small" onClick={hasPassed ? onReplay : onContinue}>
            {hasPassed ? t.replay : t.carryOn}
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
