import type { Chart } from "@orrery/protocol/territory/v1/content";
import type { Chapter, Plan } from "@orrery/protocol/territory/v1/plan";
import { cellToLatLng, cellToParent, getResolution, gridDiskDistances, isValidCell, latLngToCell } from "h3-js";

/** How far a cell's settings may be moved to find a cell of their own. */
const MAX_RINGS = 3;

const idsOf = ({ cells }: Chart): string[] => cells.map(({ cellId }) => cellId);

/** A file's regions are numbered as they come, so only their names carry over. */
function withRegions(chapter: Chapter, from: Chart, to: Chart): Chapter {
  const names = from.regions
    .filter(({ regionId }) => chapter.regionIds.includes(regionId))
    .map(({ name }) => name?.original);
  return {
    ...chapter,
    regionIds: to.regions.filter(({ name }) => names.includes(name?.original)).map(({ regionId }) => regionId),
  };
}

/** Each chapter holds the same ground. A larger cell that two would share goes to the earlier. */
function resizedChapters(chapters: readonly Chapter[], from: Chart, to: Chart): Chapter[] {
  const coarse = (cellId: string): string => cellToParent(cellId, Math.min(from.resolution, to.resolution));
  const owners = new Map<string, Chapter>();
  for (const chapter of chapters.toReversed()) {
    const held = chapter.cellIds.filter((cellId) => isValidCell(cellId) && getResolution(cellId) === from.resolution);
    for (const cellId of held) owners.set(coarse(cellId), chapter);
  }
  const owned = Map.groupBy(idsOf(to), (cellId) => owners.get(coarse(cellId)));
  return chapters.map((chapter) => ({ ...chapter, cellIds: owned.get(chapter) ?? [] }));
}

/** What finds no free cell keeps its old id, and so comes back with the old size. */
function resized(plan: Plan, from: Chart, to: Chart): Plan {
  const [wasOnMap, free] = [new Set(idsOf(from)), new Set(idsOf(to))];
  const under = (cellId: string): string =>
    isValidCell(cellId) ? latLngToCell(...cellToLatLng(cellId), to.resolution) : cellId;
  const sites = plan.artifacts.map(({ siteCellId }) => siteCellId);
  const marked = [...new Set([...plan.startCellIds, ...plan.cells.map(({ cellId }) => cellId), ...sites])].filter(
    isValidCell,
  );
  const places = new Map<string, string>();
  for (const cellId of marked) if (free.delete(cellId)) places.set(cellId, cellId);
  for (const rings of [0, MAX_RINGS]) {
    for (const cellId of marked.filter((each) => !places.has(each) && (rings === 0 || wasOnMap.has(each)))) {
      const found = gridDiskDistances(under(cellId), rings)
        .flat()
        .find((other) => free.has(other));
      if (found && free.delete(found)) places.set(cellId, found);
    }
  }
  const own = (cellId: string): string => places.get(cellId) ?? cellId;
  const shared = (cellId: string): string => places.get(cellId) ?? under(cellId);
  return {
    ...plan,
    startCellIds: plan.startCellIds.map(own),
    chapters: resizedChapters(plan.chapters, from, to),
    cells: plan.cells.map((cell) => ({
      ...cell,
      cellId: own(cell.cellId),
      requiredCellIds: [...new Set(cell.requiredCellIds.map(shared))].filter((other) => other !== own(cell.cellId)),
    })),
    artifacts: plan.artifacts.map((treasure) => ({
      ...treasure,
      siteCellId: own(treasure.siteCellId),
      fragments: treasure.fragments.map((fragment) => ({ ...fragment, cellId: shared(fragment.cellId) })),
    })),
  };
}

/** A draft's plan on its new map: what was set on a cell or a region stays on the same ground. */
export function redrawn(plan: Plan, from: Chart, to: Chart): Plan {
  const regioned = { ...plan, chapters: plan.chapters.map((chapter) => withRegions(chapter, from, to)) };
  return from.resolution === to.resolution ? regioned : resized(regioned, from, to);
}
