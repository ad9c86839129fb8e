import { Chart } from "@orrery/protocol/territory/v1/content";
import { type HidingPlace, Plan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { lessonOn } from "../challenge.ts";
import { identityOf } from "../identity.ts";
import { DIFFICULTIES } from "../scoring.ts";
import type { Stage } from "../world.ts";
import { type Arranged, arrange, type Source, stageOf } from "./arranging.ts";

export const MIDDLE = "881fb46625fffff";
export type Published = Source & Arranged & Stage;

export const chartOf = (cellIds: readonly string[], resolution = 8): Chart =>
  Chart.fromPartial({ resolution, cells: cellIds.map((cellId) => ({ cellId })), startCellIds: cellIds.slice(0, 1) });

export function publish(draft: Source, previous?: Source, unrecorded: HidingPlace[] = []): Published {
  const next = { ...draft, plan: Plan.fromPartial(draft.plan) };
  const published = { ...next, ...arrange({ next, previous, unrecorded, salt: "salt", nowMs: 0 }) };
  return { ...published, ...stageOf(published, "salt") };
}

/** By cell: its quizzes, one for each difficulty. */
export function quizzesOf(stage: Stage, round = 0): Map<string, string[]> {
  const quizCells = stage.board.chart.cells.filter(
    ({ cellId }) => stage.layout.kindOf(cellId, 0) === ChallengeKind.QUIZ,
  );
  return new Map(
    quizCells.map(({ cellId }) => {
      const lesson = lessonOn(stage, cellId, stage.layout.refreshHours(cellId) && round);
      const hands = DIFFICULTIES.map((difficulty) =>
        lesson.hand(difficulty).map(({ question }) => identityOf(question)),
      );
      return [cellId, hands.map((hand) => hand.sort().join())];
    }),
  );
}
