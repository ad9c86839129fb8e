import { existsSync } from "node:fs";
import type { DataFolder } from "./data-folder.ts";
import { ensureDatabase } from "./database.ts";
import { Failure } from "./failure.ts";
import { LOOPBACK, PortPool } from "./ports.ts";
import { postgresUrl, preparePostgres } from "./postgres.ts";
import { Register } from "./register.ts";

export interface BorrowedDatabase extends AsyncDisposable {
  readonly url: string;
}

/** Starts a data folder's PostgreSQL alone, making it if need be. Orrery cannot start on the folder meanwhile. */
export async function startDatabase(data: DataFolder, signal: AbortSignal): Promise<BorrowedDatabase> {
  await using cleanUp = new AsyncDisposableStack();
  const register = new Register(data);
  data.create();
  cleanUp.defer(await register.claim(signal));
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const { url, process } = await preparePostgres({
    folder: data.file("postgres"),
    password: data.secrets().postgresPassword,
    port: await ports.take(),
    observer: { output() {}, notice() {}, spawned: (pid, stopSignal) => register.add(pid, stopSignal) },
  });
  cleanUp.defer(() => process.stop());
  await process.start();
  await ensureDatabase(url);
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
