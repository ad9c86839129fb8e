import { existsSync } from "node:fs";
import type { DataFolder } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import { LOOPBACK } from "./ports.ts";
import { postgresUrl } from "./postgres.ts";
import { claimServers } from "./private-servers.ts";

export interface BorrowedDatabase extends AsyncDisposable {
  readonly url: string;
}

/** Starts a data folder's PostgreSQL alone, making it if need be. Orrery cannot start on the folder meanwhile. */
export async function startDatabase(data: DataFolder, signal: AbortSignal): Promise<BorrowedDatabase> {
  await using cleanUp = new AsyncDisposableStack();
  const servers = await claimServers(data, { output() {}, notice() {} }, signal, cleanUp);
  const url = await servers.startPostgres();
  const running = cleanUp.move();
  return { url, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

/** The PostgreSQL that a data folder already has, whether Orrery is running on it or not. */
export async function borrowDatabase(data: DataFolder, signal: AbortSignal): Promise<BorrowedDatabase> {
  const running = data.running();
  if (running?.postgresPort) {
    const url = postgresUrl(LOOPBACK, running.postgresPort, data.secrets().postgresPassword);
    return { url, async [Symbol.asyncDispose]() {} };
  }
  if (!running && existsSync(data.file("postgres"))) return startDatabase(data, signal);
  throw new Failure(`Orrery keeps no database in ${data.path}. Say where it is with ORRERY_DATA or DATABASE_URL.`);
}
