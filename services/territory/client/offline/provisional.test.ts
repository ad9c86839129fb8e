import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { TicketCell } from "@orrery/protocol/territory/v1/offline";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import { expect, test } from "vitest";
import { provisionalJourney } from "./provisional.ts";

// A row of cells, of which "e" is not downloaded.
const ROW = [..."abcde"];
const neighboursOf = (cellId) => ROW.filter((_, at) => Math.abs(at - ROW.indexOf(cellId)) === 1);

/** Completed cells in capitals, then the held ones after a slash. */
function after(passes, holds = {}, more = {}) {
  const journey = GetJourneyResponse.fromPartial({ cells: [{ cellId: "a", state: CellState.AVAILABLE }], ...more });
  const downloaded = [..."abcd"].map((cellId) =>
    TicketCell.fromPartial({ challenge: { cell: { cellId } }, hold: holds[cellId] }),
  );
  const { cells, heldCells } = provisionalJourney(journey, [...passes], downloaded, neighboursOf);
  const open = cells.map(({ cellId, state }) => (state === CellState.COMPLETED ? cellId.toUpperCase() : cellId));
  return `${open.join("")}/${heldCells.map(({ cellId }) => cellId).join("")}`;
}

test("a pass opens its neighbours, as far as the download goes", () => {
  expect(after("a")).toBe("Ab/");
  expect(after("aabcd")).toBe("ABCD/");
});

test("a pass on a cell that never opened opens nothing", () => {
  expect(after("c")).toBe("a/");
});

test("a chapter holds its cells until enough passes wait", () => {
  const story = (cellsToGo) => ({ chapters: [{ number: 2, cellsToGo }] });
  expect(after("ab", { c: { chapter: 2 } }, story(3))).toBe("AB/c");
  expect(after("ab", { c: { chapter: 2 } }, story(2))).toBe("ABc/");
});

test("a prerequisite and a missing fragment hold theirs", () => {
  expect(after("a", { b: { requiredCellIds: ["d"] } })).toBe("A/b");
  expect(after("a", { b: { requiredCellIds: ["a"] } })).toBe("Ab/");
  const eye = (found) => ({ artifacts: [{ artifact: Artifact.EYE, fragments: [{ found: true }, { found }] }] });
  expect(after("a", { b: { artifact: Artifact.EYE } }, eye(false))).toBe("A/b");
  expect(after("a", { b: { artifact: Artifact.EYE } }, eye(true))).toBe("Ab/");
});
