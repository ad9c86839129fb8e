import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { type Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { asksCheckIn } from "../../shared/check-in.ts";
import { versionKey } from "../bank.ts";
import { lessonOn } from "../challenge.ts";
import type { Keys } from "../gates.ts";
import { ARTIFACTS } from "../hiding.ts";
import { identityOf } from "../identity.ts";
import { DIFFICULTIES } from "../scoring.ts";
import type { Stage } from "../world.ts";

/** An effect whose players have yet to be counted. */
export interface Change extends Omit<Effect, "players"> {
  readonly cellIds: string[];
}

const MAX_NAMES = 5;
const NEWCOMER: Keys = { chapters: 0, isCompleted: () => false, hasFullSet: () => true };

function change(kind: EffectKind, count: number | boolean, artifact: Artifact = Artifact.UNSPECIFIED): Change {
  return { kind, count: Number(count), artifact, cellIds: [], cellNames: [] };
}

function cellChanges(was: Stage, is: Stage, nowMs: number): Change[] {
  const idsOf = ({ board }: Stage): string[] => board.chart.cells.map(({ cellId }) => cellId);
  const nameOf = (cellId: string): string | [] =>
    (is.layout.cell(cellId) ?? was.layout.cell(cellId))?.name?.original ?? [];
  const onCells = (kind: EffectKind, cellIds: string[]): Change => ({
    ...change(kind, cellIds.length),
    cellIds,
    cellNames: cellIds.flatMap(nameOf).slice(0, MAX_NAMES),
  });
  const shared = idsOf(is).filter((cellId) => was.board.has(cellId));
  const differing = (facts: (stage: Stage, cellId: string) => unknown, among = shared): string[] =>
    among.filter((cellId) => JSON.stringify(facts(was, cellId)) !== JSON.stringify(facts(is, cellId)));
  const recast = new Set(differing(({ layout }, cellId) => [layout.kindOf(cellId, 0), layout.refreshHours(cellId)]));
  const redealt = differing(
    (stage, cellId) => {
      const lesson = lessonOn(stage, cellId, stage.layout.roundAt(cellId, nowMs).round);
      return DIFFICULTIES.map((difficulty) =>
        lesson
          .hand(difficulty)
          .map(({ question }) => identityOf(question))
          .sort(),
      );
    },
    shared.filter((cellId) => !recast.has(cellId) && is.layout.kindOf(cellId, 0) === ChallengeKind.QUIZ),
  );
  const relocked = differing(({ layout: { gates, plan } }, cellId) => {
    const { chapter = 0, requiredCellIds = [] } = gates.holdOn(cellId, NEWCOMER) ?? {};
    return [Math.max(0, ...plan.chapters.slice(0, chapter).map((each) => each.opensAfterCells)), requiredCellIds];
  });
  const relocated = differing(({ layout }, cellId) => {
    const checkIn = layout.cell(cellId)?.checkIn;
    return (
      asksCheckIn(checkIn) && [checkIn.kind, checkIn.code, checkIn.radiusMetres, checkIn.spot?.lat, checkIn.spot?.lng]
    );
  });
  const starts = is.layout.gates.startCellIds;
  const hasMoved = starts.toSorted().join() !== was.layout.gates.startCellIds.toSorted().join();
  return [
    onCells(
      EffectKind.CELLS_CUT,
      idsOf(was).filter((cellId) => !is.board.has(cellId)),
    ),
    onCells(
      EffectKind.CELLS_ADDED,
      idsOf(is).filter((cellId) => !was.board.has(cellId)),
    ),
    { ...onCells(EffectKind.START_MOVED, hasMoved ? [...starts] : []), cellIds: [] },
    onCells(EffectKind.CHALLENGES_CHANGED, [...recast]),
    onCells(EffectKind.QUIZZES_CHANGED, redealt),
    onCells(EffectKind.LOCKS_CHANGED, relocked),
    onCells(EffectKind.CHECK_INS_CHANGED, relocated),
  ];
}

function treasureChanges(was: Stage, is: Stage): Change[] {
  return ARTIFACTS.flatMap((artifact) => {
    const [before, after] = [was, is].map(({ layout }) => layout.artifacts.find((each) => each.artifact === artifact));
    if (!before) return change(EffectKind.TREASURE_ADDED, after !== undefined, artifact);
    if (!after) return change(EffectKind.TREASURE_REMOVED, 1, artifact);
    const moved = after.fragments.filter(({ cellId }, at) => cellId !== before.fragments[at]?.cellId);
    return [
      change(EffectKind.FRAGMENTS_MOVED, moved.length, artifact),
      change(EffectKind.SITE_MOVED, after.siteCellId !== before.siteCellId, artifact),
    ];
  });
}

function questionChanges({ syllabus: was }: Stage, { syllabus: is }: Stage): Change[] {
  const pairs = is.cards.flatMap(({ question }) => {
    const earlier = was.card(identityOf(question))?.question;
    return earlier ? { earlier, question } : [];
  });
  const corrected = pairs.filter(({ earlier, question }) => versionKey(earlier) !== versionKey(question));
  return [
    change(EffectKind.QUESTIONS_ADDED, is.cards.length - pairs.length),
    change(EffectKind.QUESTIONS_CORRECTED, corrected.length),
    change(EffectKind.QUESTIONS_REMOVED, was.cards.length - pairs.length),
  ];
}

/** All that players will find changed, but for wording. */
export function changesBetween(was: Stage, is: Stage, nowMs: number): Change[] {
  return [
    ...cellChanges(was, is, nowMs),
    ...treasureChanges(was, is),
    change(EffectKind.PASS_MARK_CHANGED, was.layout.plan.passPercent !== is.layout.plan.passPercent),
    ...questionChanges(was, is),
  ].filter(({ count }) => count > 0);
}
