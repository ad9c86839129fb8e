import { PortPool } from "@orrery/local";
import type { Servers } from "@orrery/testkit/servers";
import type { Bench } from "../bench.ts";
import { pidsOf } from "../usage.ts";
import { startChild } from "./child.ts";

export interface Running extends AsyncDisposable {
  readonly url: string;
  /** The module that exports its `openRoom`. */
  readonly client: URL;
  readonly pids: Record<string, number[]>;
  /** A query for how many moves it has stored. */
  readonly storedMoves?: string;
}

export type System = (bench: Bench, servers: Servers) => Promise<Running>;

export function orrery(replicas: number): System {
  return async (bench, servers) => {
    const platform = await bench.platform({
      servers,
      services: ["identity"],
      extraServices: [{ name: "duel", entry: new URL("service/main.ts", import.meta.url) }],
      replicas: { duel: replicas },
    });
    return {
      url: platform.gatewayUrls[0],
      client: new URL("orrery-client.ts", import.meta.url),
      pids: pidsOf(platform, ["gateway", "duel", "identity"]),
      storedMoves: "select count(*) as moves from duel.events where type = 'CellMarked'",
      [Symbol.asyncDispose]: platform[Symbol.asyncDispose],
    };
  };
}

/** A peer with no `storedMoves` is given no database. */
function peer(name: string, storedMoves?: string): System {
  const fileOf = (part: string): URL => new URL(`../peers/${name}-${part}.ts`, import.meta.url);
  return async (bench, { databaseUrl }) => {
    const ports = new PortPool();
    const port = await ports.take();
    const server = startChild(bench, fileOf("server"), [], {
      PORT: String(port),
      DATABASE_URL: storedMoves ? databaseUrl : "",
    });
    await server.hear().finally(() => ports.release());
    return {
      url: `http://127.0.0.1:${port}`,
      client: fileOf("client"),
      pids: { server: [server.pid] },
      storedMoves,
      [Symbol.asyncDispose]: server[Symbol.asyncDispose],
    };
  };
}

export const PEERS = {
  colyseusMemory: peer("colyseus"),
  colyseusPostgres: peer("colyseus", "select count(*) as moves from moves"),
  // It shows a move before storing it, so each room's last one may be missing.
  boardgameioPostgres: peer("boardgameio", `select sum((state -> 'G' ->> 'turn')::integer + 1) as moves from "Games"`),
};
