import { expect, test } from "vitest";
import { Bench } from "../bench.ts";
import { readOptions } from "../options.ts";
import { play } from "../race/play.ts";
import { orrery, RACE } from "./systems.ts";
import { Table } from "./table.ts";

async function scriptedTable() {
  const moves = [];
  let sees;
  const table = new Table(
    async (_, listener) => {
      sees = listener;
      return { move: (seat, move) => moves.push({ seat, ...move }) };
    },
    "",
    () => {},
  );
  const board = new Uint32Array(64);
  for (const seat of [0, 1]) sees(seat, 0, board);
  await table.ready;
  table.move();
  return { table, moves, sees, board };
}

test("a move counts once, when the rival sees it", async () => {
  const { table, moves, sees, board } = await scriptedTable();
  expect(moves).toEqual([{ seat: 0, turn: 0, cell: 0 }]);
  const turnsAfter = [0, 1, 1].map((seat) => {
    sees(seat, 1, board.with(0, 1));
    return table.turn;
  });
  expect(turnsAfter).toEqual([0, 1, 1]);
});

test("a board that lacks the move fails the run", async () => {
  const { sees, board } = await scriptedTable();
  expect(() => sees(1, 1, board)).toThrow("Turn 1 shows a wrong board.");
});

test("a system that stores fewer moves than its players saw fails the run", async () => {
  const options = readOptions(["--size", "1", "--seconds", "1"]);
  await using bench = new Bench("test", options, { signal: new AbortController().signal, say() {} });
  const forgetful = async (...args) => {
    const running = await orrery(...args);
    return { ...running, storedMoves: `${running.storedMoves} and version = 2` };
  };
  await expect(play(bench, forgetful, RACE)).rejects.toThrow(/^Players saw \d+ moves, and 2 were stored\.$/);
});
