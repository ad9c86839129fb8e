// With DATABASE_URL, a move is shown only once its row is committed. Without it, the match lives in memory.
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import pg from "pg";
import { CELLS, isLegal, type Move } from "../duel/board.ts";
import { Board } from "./colyseus-board.ts";

/** The quickest of 5, 10, 20 and 64, on two cores. */
const CONNECTIONS = 10;
const INSERT = { name: "move", text: "insert into moves (room, turn, cell) values ($1, $2, $3)" };

const { DATABASE_URL, PORT } = process.env;
const pool = DATABASE_URL && new pg.Pool({ connectionString: DATABASE_URL, max: CONNECTIONS });
// With no index, since that is the quickest to add to.
if (pool) await pool.query("create table moves (room text, turn integer, cell integer)");

class Duel extends Room {
  maxClients = 2;
  // Each move is sent at once. The default tick of 50 ms would cap a room at 20 moves a second, and with no tick at all
  // the room would run a 16 ms timer for its clock.
  patchRate = 60_000;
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

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define("duel", Duel);
await server.listen(Number(PORT), "127.0.0.1");
process.on("disconnect", () => process.exit(0)).send?.("listening");
