import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { Chart } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { cellToCenterChild, cellToChildren, gridDisk } from "h3-js";
import { expect, test } from "vitest";
import { plainText } from "../text.ts";
import { redrawn } from "./redrawing.ts";
import { chartOf, MIDDLE } from "./worlds.fixtures.ts";

const CELLS = gridDisk(MIDDLE, 2);
const LARGE = chartOf(CELLS);
const SMALL = chartOf(
  CELLS.flatMap((cellId) => cellToChildren(cellId, 9)),
  9,
);

function planOn([a, b, c, d], held) {
  const fragments = [a, b, c].map((cellId) => ({ cellId, clue: plainText("Here") }));
  return Plan.fromPartial({
    startCellIds: [b],
    cells: [{ cellId: c, name: plainText("Mill"), questionIndexes: [4], requiredCellIds: [a] }],
    chapters: [{ cellIds: held }],
    artifacts: [{ artifact: Artifact.EYE, siteCellId: d, fragments }],
  });
}

test("smaller cells keep all that was set, on the same ground, and larger ones give it back", () => {
  const plan = planOn(CELLS, [CELLS[9]]);
  const smaller = redrawn(plan, LARGE, SMALL);
  expect(smaller).toEqual(
    planOn(
      CELLS.map((cellId) => cellToCenterChild(cellId, 9)),
      cellToChildren(CELLS[9], 9),
    ),
  );
  expect(redrawn(smaller, SMALL, LARGE)).toEqual(plan);
});

test("named cells that fall in one larger cell each get their own, or wait for the smaller size", () => {
  const cells = cellToChildren(MIDDLE, 9).map((cellId) => ({ cellId, name: plainText(cellId) }));
  const plan = Plan.fromPartial({ cells });
  const ids = redrawn(plan, SMALL, LARGE).cells.map(({ cellId }) => cellId);
  expect(new Set(ids)).toEqual(new Set(gridDisk(MIDDLE, 1)));
  const single = chartOf([MIDDLE]);
  expect(redrawn(redrawn(plan, SMALL, single), single, SMALL)).toEqual(plan);
});

test("a chapter keeps its region when a new file lists the regions in another order", () => {
  const divided = (...names) =>
    Chart.fromPartial({ ...LARGE, regions: names.map((name, at) => ({ regionId: `${at}`, name: plainText(name) })) });
  const plan = Plan.fromPartial({ chapters: [{ regionIds: ["1"] }] });
  expect(redrawn(plan, divided("Port", "Hill"), divided("Hill", "Port")).chapters[0].regionIds).toEqual(["0"]);
});
