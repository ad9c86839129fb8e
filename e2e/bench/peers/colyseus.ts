import { type Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import pg from "pg";

/** The quickest of 5, 10, 20 and 64, on two cores. */
const CONNECTIONS = 10;
/** Each move is sent at once, so no tick is needed. With none at all, a room would run a 16 ms timer for its clock. */
export const RARE_TICK_MS = 60_000;

const { DATABASE_URL, PORT } = process.env;
/** With it, a move is shown only once its row is committed. Without it, a match lives in memory. */
export const pool = DATABASE_URL && new pg.Pool({ connectionString: DATABASE_URL, max: CONNECTIONS });

export async function serve(name: string, room: new () => Room, columns: string): Promise<void> {
  // With no index, since that is the quickest to add to.
  if (pool) await pool.query(`create table moves (${columns})`);
  const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
  server.define(name, room);
  await server.listen(Number(PORT), "127.0.0.1");
  process.on("disconnect", () => process.exit(0)).send?.("listening");
}
