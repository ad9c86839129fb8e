import type { Crossing } from "@orrery/protocol/territory/v1/map";
import Delaunator from "delaunator";
import { cellToLatLng, gridDisk } from "h3-js";
import { reachable } from "../rules/board.ts";
import { boundsOf, middleOf, nearest, type Position } from "./geometry.ts";

interface Shore {
  readonly cellId: string;
  readonly island: number;
  readonly point: Position;
}

/** Places cells on a flat map where lengths near `[lng, lat]` are true. */
function flatMapAround([lng, lat]: Position): (cellId: string) => Position {
  const squeeze = Math.cos((lat * Math.PI) / 180);
  return (cellId) => {
    const [cellLat, cellLng] = cellToLatLng(cellId);
    return [nearest(cellLng, lng) * squeeze, cellLat];
  };
}

const distance = (one: Position, other: Position): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The shortest crossings that join every island. They are always among the edges of a Delaunay triangulation. */
function shortestCrossings(shores: readonly Shore[], islandCount: number): Crossing[] {
  const { triangles } = Delaunator.from(shores.map(({ point }) => point));
  const sides = Array.from(triangles, (from, at) => [from, triangles[at % 3 === 2 ? at - 2 : at + 1] as number]);
  // Cells in one straight line make no triangle.
  const chain = shores.slice(1).map((_, at) => [at, at + 1]);
  const candidates = [...sides, ...chain]
    .map((ends) => ends.map((at) => shores[at]) as [Shore, Shore])
    .filter(([from, to]) => from.island !== to.island)
    .map(([from, to]) => ({ from, to, length: distance(from.point, to.point) }))
    .sort((one, other) => one.length - other.length);
  const joinedTo = Array.from({ length: islandCount }, (_, island) => island);
  const groupOf = (island: number): number => {
    let group = island;
    while (joinedTo[group] !== group) group = joinedTo[group] as number;
    joinedTo[island] = group;
    return group;
  };
  const crossings: Crossing[] = [];
  for (const { from, to } of candidates) {
    const [one, other] = [groupOf(from.island), groupOf(to.island)];
    if (one === other) continue;
    joinedTo[Math.max(one, other)] = Math.min(one, other);
    crossings.push({ fromCellId: from.cellId, toCellId: to.cellId });
  }
  return crossings;
}

/** The crossings that make every cell reachable, and the cell at the middle of the largest island. */
export function joinIslands(cellIds: readonly string[], middle: Position): { crossings: Crossing[]; centre: string } {
  const land = new Set(cellIds);
  const coastal = new Set<string>();
  const touching = (cellId: string): string[] => {
    const around = gridDisk(cellId, 1);
    const onLand = around.filter((other) => land.has(other));
    if (onLand.length < around.length) coastal.add(cellId);
    return onLand;
  };
  const islands: string[][] = [];
  const unvisited = new Set(cellIds);
  for (const cellId of unvisited) {
    const island = [...reachable([cellId], touching)];
    for (const member of island) unvisited.delete(member);
    islands.push(island);
  }
  const pointOf = flatMapAround(middle);
  const shores = islands.flatMap((members, island) =>
    members.filter((cellId) => coastal.has(cellId)).map((cellId) => ({ cellId, island, point: pointOf(cellId) })),
  );
  const mainland = islands.reduce((largest, island) => (island.length > largest.length ? island : largest));
  const points = mainland.map(pointOf);
  const heart = middleOf(boundsOf(points));
  const distances = points.map((point) => distance(point, heart));
  const centre = mainland[distances.indexOf(distances.reduce((least, each) => Math.min(least, each)))] as string;
  return { crossings: islands.length > 1 ? shortestCrossings(shores, islands.length) : [], centre };
}
