import { Artifact, type ArtifactProgress } from "@orrery/protocol/territory/v1/artifacts";
import type { ChapterProgress, GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import { frozen } from "@orrery/rules";
import { completedEver, outlookOf } from "./exploration.ts";
import { ARTIFACTS, FRAGMENTS_PER_ARTIFACT } from "./hiding.ts";
import { isCompleted, type Journey, NEW_JOURNEY } from "./journey-state.ts";
import { HOUR_MS } from "./layout.ts";
import { skillsOf } from "./skills.ts";
import { inLanguage } from "./text.ts";
import type { World } from "./world.ts";
import { cellView, type Viewing } from "./world-views.ts";

export function artifactsView({ journey, world: { layout }, outlook, language }: Viewing): ArtifactProgress[] {
  const hasEye = journey.artifacts.includes(Artifact.EYE);
  return ARTIFACTS.flatMap((artifact) => {
    const hidden = layout.artifacts.find((each) => each.artifact === artifact);
    const had = outlook.fragments.filter(({ fragment }) => fragment?.artifact === artifact);
    if (!hidden && had.length === 0) return [];
    const fragments = Array.from({ length: FRAGMENTS_PER_ARTIFACT }, (_, at) => {
      const number = at + 1;
      const found = had.find(({ fragment }) => fragment?.number === number);
      if (found) return { number, found: true, cellId: found.cellId, hintCellIds: [], clue: "" };
      const { cellId = "", clue } = hidden?.fragments[at] ?? {};
      const hint = { hintCellIds: layout.hint(cellId), clue: inLanguage(clue, language) };
      return { number, found: false, cellId: hasEye ? cellId : "", ...hint };
    });
    return {
      artifact,
      fragments,
      siteCellId: hidden?.siteCellId ?? "",
      assembled: journey.artifacts.includes(artifact),
    };
  });
}

function chaptersView({ journey, world, outlook, language }: Viewing): ChapterProgress[] {
  const completed = completedEver(journey.cells);
  let needed = 0;
  return world.layout.plan.chapters.map(({ title, story, opensAfterCells, regionIds }, at) => {
    const open = at < outlook.keys.chapters;
    needed = Math.max(needed, opensAfterCells);
    return {
      number: at + 1,
      title: inLanguage(title, language),
      story: open ? inLanguage(story, language) : "",
      open,
      cellsToGo: open ? 0 : needed - completed,
      regionIds,
    };
  });
}

function hasReachedTheEnd({ journey, world: { board, layout }, outlook }: Viewing): boolean {
  if (outlook.keys.chapters < layout.plan.chapters.length) return false;
  return layout.artifacts.length > 0
    ? layout.artifacts.every(({ artifact }) => journey.artifacts.includes(artifact))
    : [...outlook.seen.values()].filter(isCompleted).length === board.size;
}

type JourneyView = Omit<GetJourneyResponse, "world" | "attempt">;

/** Cells come in order of id, so that each keeps its place from one view to the next. */
function viewAnew(viewing: Viewing): JourneyView {
  const { journey, world, outlook, language } = viewing;
  return {
    cells: [...outlook.seen.keys()].sort().map((cellId) => cellView(viewing, cellId)),
    heldCells: outlook.held.toSorted((one, other) => (one.cellId < other.cellId ? -1 : 1)),
    checkedInCellIds: Object.keys(journey.checkIns).filter((cellId) => !isCompleted(journey.cells[cellId])),
    achievements: [...journey.achievements],
    chapters: chaptersView(viewing),
    epilogue: hasReachedTheEnd(viewing) ? inLanguage(world.layout.plan.epilogue, language) : "",
    artifacts: artifactsView(viewing),
    skills: skillsOf(journey),
  };
}

const latestViews = new WeakMap<
  Journey["cells"],
  { readonly inputs: readonly unknown[]; readonly view: JourneyView }
>();

/** No question changes it, so it is made again only when something that it is made from is another. */
export function journeyView(whole: Journey, world: World, language: string, nowMs: number): JourneyView {
  const { cells, bests, quizPoints, chapters, fragments, artifacts, achievements, checkIns } = whole;
  const shown = { cells, bests, quizPoints, chapters, fragments, artifacts, achievements, checkIns };
  const inputs = [...Object.values(shown), world.board, world.layout, language, Math.floor(nowMs / HOUR_MS)];
  const latest = latestViews.get(cells);
  if (latest?.inputs.every((input, at) => input === inputs[at])) return latest.view;
  const journey = { ...NEW_JOURNEY, ...shown };
  const view = frozen(viewAnew({ journey, world, outlook: outlookOf(journey, world), language, nowMs }));
  latestViews.set(cells, { inputs, view });
  return view;
}
