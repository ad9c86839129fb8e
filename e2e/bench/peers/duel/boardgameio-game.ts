import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { CELLS, isLegal, type Move } from "../../duel/board.ts";

function mark({ G, playerID }, move: Move): typeof INVALID_MOVE | undefined {
  if (!isLegal(G.turn, Number(playerID), move)) return INVALID_MOVE;
  G.cells[move.cell] = ++G.turn;
}

export const game = {
  name: "duel",
  setup: () => ({ turn: 0, cells: Array.from({ length: CELLS }, () => 0) }),
  // Without these, every move would also be run on the mover's device, and stored with copies of earlier states.
  moves: { mark: { move: mark, client: false } },
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
};
