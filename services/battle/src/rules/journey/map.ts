import { type MapNode, NodeKind } from "@orrery/protocol/battle/v1/run";
import type { Random } from "@orrery/rules";
import type { Act } from "../content.ts";

const COLUMNS = 5;
const TRAILS = 5;

/** The columns of several walks up the map. Sorting each row keeps the walks from crossing. */
function trails(rows: number, random: Random): number[][] {
  const columns = Array.from({ length: COLUMNS }, (_, column) => column);
  const [first = 0, second = 0, third = 0] = random.shuffled(columns);
  let row = Array.from({ length: TRAILS }, (_, trail) => [first, second, third][trail] ?? random.pick(columns));
  return Array.from({ length: rows }, (_, index) => {
    if (index > 0)
      row = row.map((column) => random.between(Math.max(0, column - 1), Math.min(COLUMNS - 1, column + 1)));
    row = row.toSorted((one, other) => one - other);
    return row;
  });
}

export function drawMap(act: Act, random: Random): MapNode[] {
  const nodes: MapNode[] = [];
  const walks = [...trails(act.rows.length, random), new Array<number>(TRAILS).fill(Math.floor(COLUMNS / 2))];
  let behind: MapNode[] = [];
  for (const [row, columns] of walks.entries()) {
    // Kinds are dealt, not rolled, so that a row offers a real choice.
    const kinds = random.shuffled(act.rows[row] ?? [NodeKind.BOSS]);
    const made = [...new Set(columns)].map((column, index): MapNode => {
      return { id: nodes.length + index + 1, row, column, kind: kinds[index % kinds.length] as NodeKind, next: [] };
    });
    const here = columns.map((column) => made.find((node) => node.column === column) as MapNode);
    for (const [trail, node] of here.entries()) {
      const next = behind[trail]?.next;
      if (next && !next.includes(node.id)) next.push(node.id);
    }
    nodes.push(...made);
    behind = here;
  }
  return nodes;
}
