import type { ArtifactPlan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { useMemo } from "preact/hooks";
import { asksCheckIn } from "../../../src/shared/check-in.ts";
import { ARTIFACT_IDS, kindPicture, markPicture } from "../../art/emblems.tsx";
import { pictureOf } from "../../art/looks.ts";
import { cellName } from "../../map/cell-name.ts";
import { wordsOf } from "../studio.ts";
import { cellPlan, type Draft } from "../use-draft.ts";
import type { Look, Scene } from "./cell-layers.ts";
import startPicture from "./start.svg";

const CHAPTER_FILLS = ["#2fbf8f", "#e0913a", "#c46be0", "#e05a6d", "#39b6e6", "#c9cf45"];
const FAULT_FILL = "#ff3b30";

export const chapterFill = (index: number): string => CHAPTER_FILLS[index % CHAPTER_FILLS.length] as string;

/** A plan keeps what it says of cells that a new outline has cut, in case they come back. */
export const onMap = ({ map }: Draft, cellIds: readonly string[]): string[] =>
  cellIds.filter((cellId) => map?.chart.cellsById.has(cellId));

export function nameOfCell(draft: Draft, cellId: string): string {
  const cell = draft.map?.chart.cellsById.get(cellId);
  return wordsOf(cellPlan(draft, cellId).name) || (cell ? cellName(cell) : "");
}

export function startsOf(draft: Draft): readonly string[] {
  const chosen = onMap(draft, draft.plan.startCellIds);
  return chosen.length > 0 ? chosen : (draft.check?.startCellIds ?? []);
}

/** The treasures that players will find. The server finds other places for those that the outline cuts. */
export function treasuresOf(draft: Draft): readonly ArtifactPlan[] {
  const { artifacts, noArtifacts, quizOnly } = draft.plan;
  if (noArtifacts) return [];
  if (artifacts.length === 0) return (quizOnly ? draft.check?.artifacts : draft.check?.automaticArtifacts) ?? [];
  const areOnMap = artifacts.every(
    ({ siteCellId, fragments }) =>
      onMap(draft, [siteCellId, ...fragments.map(({ cellId }) => cellId)]).length > fragments.length,
  );
  return areOnMap ? artifacts : (draft.check?.artifacts ?? []);
}

type Signs = Iterable<readonly [cellId: string, look: Look]>;

function* names({ plan, map }: Draft): Signs {
  for (const { cellId, name } of map?.chart.places ?? []) yield [cellId, { text: name }];
  for (const { cellId, name } of plan.cells) if (name) yield [cellId, { text: name.original }];
}

function* challenges(draft: Draft): Signs {
  yield* names(draft);
  for (const { kind, cellIds } of draft.check?.miniGames ?? []) {
    for (const cellId of cellIds) yield [cellId, { pictures: [kindPicture(kind)] }];
  }
  for (const { cellId, kind, questionIndexes, requiredCellIds, checkIn } of draft.plan.cells) {
    if (asksCheckIn(checkIn)) yield [cellId, { pictures: [markPicture("check-in")] }];
    const isQuiz = draft.plan.quizOnly || kind === ChallengeKind.QUIZ || kind === ChallengeKind.UNSPECIFIED;
    if (isQuiz && questionIndexes.length > 0) yield [cellId, { pictures: [kindPicture(ChallengeKind.QUIZ)] }];
    if (requiredCellIds.length > 0) yield [cellId, { pictures: [markPicture("held")] }];
  }
}

function* chapters({ plan, map }: Draft): Signs {
  const lookOf = (index: number): Look => ({ fill: chapterFill(index), text: String(index + 1) });
  for (const { cellId, regionId } of map?.chart.cells ?? []) {
    const index = plan.chapters.findIndex(({ regionIds }) => regionIds.includes(regionId));
    if (index >= 0) yield [cellId, lookOf(index)];
  }
  for (const [index, { cellIds }] of plan.chapters.entries())
    for (const cellId of cellIds) yield [cellId, lookOf(index)];
}

function* treasures(draft: Draft): Signs {
  yield* names(draft);
  for (const { artifact, fragments, siteCellId } of treasuresOf(draft)) {
    const relic = pictureOf(`artifacts/${ARTIFACT_IDS[artifact]}`);
    for (const { cellId } of fragments) yield [cellId, { pictures: [relic] }];
    yield [siteCellId, { pictures: [markPicture("treasure"), relic], fill: "#e6bd62" }];
  }
}

const TOPICS = { names, challenges, chapters, treasures };

/** The map shows only what the step is about, with the start and any cell at fault. */
export function useScene(draft: Draft, topic: keyof typeof TOPICS, selectedId?: string): Scene {
  return useMemo(() => {
    const starts = startsOf(draft).map((cellId): [string, Look] => [cellId, { pictures: [startPicture] }]);
    const faults = (draft.check?.problem?.cellIds ?? []).map((cellId): [string, Look] => [
      cellId,
      { fill: FAULT_FILL, text: "!" },
    ]);
    const looks = new Map<string, Look>();
    for (const [cellId, look] of [...starts, ...TOPICS[topic](draft), ...faults]) {
      const known = looks.get(cellId);
      looks.set(cellId, { ...known, ...look, pictures: [...(known?.pictures ?? []), ...(look.pictures ?? [])] });
    }
    return { looks, selectedId };
  }, [draft.plan, draft.map, draft.check, topic, selectedId]);
}
