import { type Client, Room } from "@colyseus/core";
import { CELLS, isLegal, type Move } from "../../duel/board.ts";
import { pool, RARE_TICK_MS, serve } from "../colyseus.ts";
import { Board } from "./colyseus-board.ts";

const INSERT = { name: "move", text: "insert into moves (room, turn, cell) values ($1, $2, $3)" };

class Duel extends Room {
  maxClients = 2;
  patchRate = RARE_TICK_MS;
  state = new Board({ turn: 0, cells: Array.from({ length: CELLS }, () => 0) });
  #isSaving = false;

  onCreate(): void {
    this.broadcastPatch();
    this.onMessage("mark", (client: Client, move: Move) => {
      if (this.#isSaving || !isLegal(this.state.turn, this.clients.indexOf(client), move)) return;
      if (!pool) return this.#apply(move);
      this.#isSaving = true;
      pool.query({ ...INSERT, values: [this.roomId, move.turn, move.cell] }, (error) => {
        if (error) throw error;
        this.#isSaving = false;
        this.#apply(move);
      });
    });
  }

  #apply({ cell }: Move): void {
    this.state.cells[cell] = ++this.state.turn;
    this.broadcastPatch();
  }
}

await serve("duel", Duel, "room text, turn integer, cell integer");
