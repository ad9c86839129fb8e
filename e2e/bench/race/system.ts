import { PortPool } from "@orrery/local";
import type { Servers } from "@orrery/testkit/servers";
import type { Bench } from "../bench.ts";
import { startChild } from "./child.ts";

export interface Running extends AsyncDisposable {
  readonly url: string;
  /** The module that exports its `openRoom`. */
  readonly client: URL;
  readonly pids: Record<string, number[]>;
  /** A query for how many moves it has stored. */
  readonly storedMoves?: string;
}

/** One way to serve one game. */
export type System = (bench: Bench, servers: Servers) => Promise<Running>;

/** `name` leads to its files in `peers`. A peer with no `storedMoves` is given no database. */
export function peer(name: string, storedMoves?: string, env: NodeJS.ProcessEnv = {}): System {
  const fileOf = (part: string): URL => new URL(`../peers/${name}-${part}.ts`, import.meta.url);
  return async (bench, { databaseUrl }) => {
    const ports = new PortPool();
    const port = await ports.take();
    const server = startChild(bench, fileOf("server"), [], {
      ...env,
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
