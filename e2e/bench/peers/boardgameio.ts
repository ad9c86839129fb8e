import { PostgresStore } from "bgio-postgres";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

/** The quickest of 5, 10, 20 and 64, on two cores. */
const CONNECTIONS = 5;

export async function serve(game: object): Promise<void> {
  const db = new PostgresStore(process.env.DATABASE_URL as string, { logging: false, pool: { max: CONNECTIONS } });
  const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });
  // `run` takes only a port, and would listen on every network.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port: number, listening: () => void) => listen(port, "127.0.0.1", listening);
  await server.run(Number(process.env.PORT));
  process.on("disconnect", () => process.exit(0)).send?.("listening");
}
