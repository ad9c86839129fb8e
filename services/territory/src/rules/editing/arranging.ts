import type { Chart, Question } from "@orrery/protocol/territory/v1/content";
import type { Arrangement, HidingPlace, Plan } from "@orrery/protocol/territory/v1/plan";
import type { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { CheckDraftResponse } from "@orrery/protocol/territory/v1/studio";
import { Board } from "../board.ts";
import { ANY_PIN } from "../draft.ts";
import { Layout, MINI_GAME_KINDS } from "../layout.ts";
import { type PlanProblem, planProblem } from "../plan-problem.ts";
import { Syllabus } from "../syllabus.ts";
import type { Stage } from "../world.ts";
import { type Change, changesBetween } from "./changes.ts";
import { deal } from "./dealing.ts";
import { type Ground, place } from "./placing.ts";

export interface MapSource {
  readonly chart: Chart;
  readonly plan: Plan;
}

export interface Source extends MapSource {
  readonly questions: Question[];
}

/** A world's next edition, and the one that is being played. */
export interface Succession<Each = Source> {
  readonly next: Each;
  readonly previous?: Each | undefined;
  readonly salt: string;
}

export interface Publication extends Succession {
  readonly nowMs: number;
  /** Fragments that a player has only by where `previous` hides them: their journey has yet to record the find. */
  readonly unrecorded?: readonly HidingPlace[];
}

export interface Arranged {
  /** With its arrangement. */
  readonly plan: Plan;
  readonly problem: PlanProblem | undefined;
  readonly changes: Change[];
}

function groundOf({ chart, plan }: MapSource, salt: string): Ground {
  const board = new Board(chart);
  return { board, layout: new Layout(board, plan, salt) };
}

export function stageOf(source: Source, salt: string): Stage {
  return { ...groundOf(source, salt), syllabus: new Syllabus({ questions: source.questions }) };
}

/** Treasures that were hidden automatically are never at fault. */
function problemOf({ chart, plan }: MapSource, { startCellIds, artifacts }: Arrangement): PlanProblem | undefined {
  const isOwn = plan.artifacts.length > 0 && !plan.noArtifacts;
  return planProblem(chart, { ...plan, startCellIds, artifacts: isOwn ? artifacts : plan.artifacts }, ANY_PIN);
}

export function checkDraft({ next, previous, salt }: Succession<MapSource>): CheckDraftResponse {
  const [board, before] = [new Board(next.chart), previous && groundOf(previous, salt)];
  const arrangement = place(board, next.plan, salt, before);
  const { artifacts, noArtifacts, quizOnly } = next.plan;
  const unplanned = { ...next.plan, artifacts: [], noArtifacts: false, quizOnly: false };
  const automatic =
    artifacts.length > 0 || noArtifacts || quizOnly ? place(board, unplanned, salt, before) : arrangement;
  const layout = new Layout(board, { ...next.plan, arrangement }, salt);
  const cellIds = next.chart.cells.map(({ cellId }) => cellId);
  const byKind = Map.groupBy(cellIds, (cellId): ChallengeKind => layout.kindOf(cellId, 0));
  return {
    problem: problemOf(next, arrangement),
    startCellIds: arrangement.startCellIds,
    artifacts: arrangement.artifacts,
    automaticArtifacts: automatic.artifacts,
    miniGames: MINI_GAME_KINDS.map((kind) => ({ kind, cellIds: byKind.get(kind) ?? [] })),
  };
}

/** Settles all that a plan leaves open, changing as little as it can of what is being played. */
export function arrange({ next, previous, salt, nowMs, unrecorded = [] }: Publication): Arranged {
  const [board, syllabus] = [new Board(next.chart), new Syllabus({ questions: next.questions })];
  const before = previous && stageOf(previous, salt);
  const staged = (arrangement: Arrangement): Stage => ({
    board,
    syllabus,
    layout: new Layout(board, { ...next.plan, arrangement }, salt),
  });
  const placed = place(board, next.plan, salt, before);
  const formerPlaces = unrecorded.filter(
    ({ fragment, cellId }) =>
      placed.artifacts.find(({ artifact }) => artifact === fragment?.artifact)?.fragments[(fragment?.number ?? 0) - 1]
        ?.cellId !== cellId,
  );
  const after = staged({ ...placed, formerPlaces, ...deal(staged(placed), before) });
  const changes = before ? changesBetween(before, after, nowMs) : [];
  return { plan: after.layout.plan, problem: problemOf(next, placed), changes };
}
