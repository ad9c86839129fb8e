import type { ArtifactPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import type { Board } from "../board.ts";
import { Gates } from "../gates.ts";
import { ARTIFACTS, hiddenArtifacts, placedArtifacts } from "../hiding.ts";
import type { Layout } from "../layout.ts";
import { nearest } from "./nearest.ts";

const piecesOf = ({ siteCellId, fragments }: ArtifactPlan): string[] => [
  siteCellId,
  ...fragments.map(({ cellId }) => cellId),
];
const tourOf = (board: Board, plan: Plan, artifacts: readonly ArtifactPlan[]): string[] => [
  ...new Gates(board, plan, artifacts).tour(),
];

/**
 * Moves as little as lets `treasure` be found beside those `settled`. Fragments that come before their site in a tour
 * cannot be shut in by it. Undefined when no cell is left for a site.
 */
function refitted(
  board: Board,
  plan: Plan,
  treasure: ArtifactPlan,
  { settled, waiting }: { settled: readonly ArtifactPlan[]; waiting: readonly ArtifactPlan[] },
): ArtifactPlan | undefined {
  const tour = tourOf(board, plan, settled);
  const barred = new Set([...plan.startCellIds, ...settled.map(({ siteCellId }) => siteCellId)]);
  const busy = new Set([...barred, ...[...settled, treasure, ...waiting].flatMap(piecesOf)]);
  const without = (cellIds: readonly string[], some: ReadonlySet<string>): string[] =>
    cellIds.filter((cellId) => !some.has(cellId));
  const beyond = tour.slice(1 + Math.max(...treasure.fragments.map(({ cellId }) => tour.indexOf(cellId))));
  const unclaimed = without(tour, new Set([...barred, ...waiting.map(({ siteCellId }) => siteCellId)]));
  const stays = board.has(treasure.siteCellId) && !barred.has(treasure.siteCellId);
  const siteCellId = stays
    ? treasure.siteCellId
    : nearest(treasure.siteCellId, without(beyond, busy), without(tour, busy), unclaimed, without(tour, barred));
  if (!siteCellId) return undefined;

  const before = tour.includes(siteCellId) ? tour.slice(0, tour.indexOf(siteCellId)) : tour;
  const withFragments = (mayStay: (cellId: string) => boolean): ArtifactPlan => {
    const taken = new Set(busy);
    const fragments = treasure.fragments.map((fragment) => {
      if (mayStay(fragment.cellId)) return fragment;
      const cellId = nearest(fragment.cellId, without(before, taken), without(before, barred), before) as string;
      taken.add(cellId);
      return { ...fragment, cellId };
    });
    return { ...treasure, siteCellId, fragments };
  };
  const least = withFragments((cellId) => board.has(cellId));
  const blocksNothing = tourOf(board, plan, [...settled, least]).length >= tour.length;
  return blocksNothing ? least : withFragments((cellId) => before.includes(cellId));
}

function fitted(board: Board, plan: Plan, wanted: readonly ArtifactPlan[]): ArtifactPlan[] {
  const apart = [...plan.startCellIds, ...wanted.map(({ siteCellId }) => siteCellId)];
  const isInPlace = new Set(apart).size === apart.length && wanted.flatMap(piecesOf).every((id) => board.has(id));
  if (isInPlace && tourOf(board, plan, wanted).length === board.size) return [...wanted];
  const settled: ArtifactPlan[] = [];
  for (const [at, treasure] of wanted.entries()) {
    const refit = refitted(board, plan, treasure, { settled, waiting: wanted.slice(at + 1) });
    if (refit) settled.push(refit);
  }
  return settled;
}

/** A piece that the outline cuts stays wherever the last edition put it instead. */
function withStandIns(board: Board, treasure: ArtifactPlan, last = treasure): ArtifactPlan {
  const placeOf = (cellId: string, standIn = cellId): string =>
    board.has(cellId) || !board.has(standIn) ? cellId : standIn;
  return {
    ...treasure,
    siteCellId: placeOf(treasure.siteCellId, last.siteCellId),
    fragments: treasure.fragments.map((each, at) => ({
      ...each,
      cellId: placeOf(each.cellId, last.fragments[at]?.cellId),
    })),
  };
}

/** Where a new edition has its treasures. `plan` names its starts. */
export function placeTreasures(board: Board, plan: Plan, salt: string, previous: Layout | undefined): ArtifactPlan[] {
  if (plan.noArtifacts) return [];
  const last = previous?.artifacts ?? [];
  if (plan.artifacts.length > 0) {
    if (placedArtifacts(board, plan).length === plan.artifacts.length) return plan.artifacts;
    const wanted = plan.artifacts.map((each) =>
      withStandIns(
        board,
        each,
        last.find(({ artifact }) => artifact === each.artifact),
      ),
    );
    return fitted(board, plan, wanted);
  }
  // An organiser who gives up their own places asks for new ones.
  const fresh = hiddenArtifacts(board, plan, salt);
  const offered = previous?.plan.artifacts.length ? [...fresh, ...last] : [...last, ...fresh];
  return fitted(
    board,
    plan,
    ARTIFACTS.flatMap((artifact) => offered.find((each) => each.artifact === artifact) ?? []),
  );
}
