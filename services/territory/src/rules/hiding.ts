import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { ArtifactPlan, HidingPlace, Plan } from "@orrery/protocol/territory/v1/plan";
import { Random } from "@orrery/rules";
import type { Board } from "./board.ts";
import { Gates } from "./gates.ts";

export const FRAGMENTS_PER_ARTIFACT = 3;
/** The Eye comes early, while there is still something for it to find. */
export const ARTIFACTS = [Artifact.CODEX, Artifact.EYE, Artifact.COMPASS] as const;

/** However large the world, a class can find everything within this many cells of the start. */
const HUNTING_GROUND_CELLS = 61;
/** The start and its ring hide nothing. */
const DOORSTEP_CELLS = 7;
const FEWEST_CELLS_PER_ARTIFACT = FRAGMENTS_PER_ARTIFACT + 1;

/** The artifacts that the organiser placed, less any that a new outline has cut. */
export function placedArtifacts(board: Board, plan: Plan): ArtifactPlan[] {
  return plan.artifacts.filter(
    ({ fragments, siteCellId }) => board.has(siteCellId) && fragments.every(({ cellId }) => board.has(cellId)),
  );
}

/**
 * Each artifact takes a stretch of the tour and has its site at the end, so no site can block the way to its own
 * fragments. `salt` is secret, or anyone could work the places out from the map.
 */
export function hiddenArtifacts(board: Board, plan: Plan, salt: string): ArtifactPlan[] {
  if (plan.noArtifacts) return [];
  if (plan.artifacts.length > 0 || plan.quizOnly) return placedArtifacts(board, plan);
  const gates = new Gates(board, plan, []);
  const ground = [...gates.tour().take(HUNTING_GROUND_CELLS)].slice(
    Math.max(DOORSTEP_CELLS, gates.startCellIds.length),
  );
  const artifacts = ARTIFACTS.slice(0, Math.floor(ground.length / FEWEST_CELLS_PER_ARTIFACT));
  const length = Math.floor(ground.length / artifacts.length);
  return artifacts.map((artifact, index) => {
    const stretch = ground.slice(index * length, (index + 1) * length);
    const siteCellId = stretch.pop() as string;
    const cellIds = new Random(salt).fork(artifact).shuffled(stretch).slice(0, FRAGMENTS_PER_ARTIFACT);
    return { artifact, siteCellId, fragments: cellIds.map((cellId) => ({ cellId, clue: undefined })) };
  });
}

export function hidingPlaces(artifacts: readonly ArtifactPlan[]): HidingPlace[] {
  return artifacts.flatMap(({ artifact, fragments }) =>
    fragments.map(({ cellId }, at) => ({ cellId, fragment: { artifact, number: at + 1 } })),
  );
}

/** A cell and its neighbours, one of which is `cellId`. Neither the middle nor the order tells which. */
export function hintFor(board: Board, cellId: string, salt: string): string[] {
  const middle = new Random(salt).fork(cellId).pick([cellId, ...board.neighbours(cellId)]);
  return [middle, ...board.neighbours(middle)].sort();
}
