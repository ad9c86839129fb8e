import type { DataFolder } from "./data-folder.ts";
import { ensureDatabase } from "./database.ts";
import type { Observer } from "./kept-process.ts";
import { prepareNats } from "./nats.ts";
import { PortPool } from "./ports.ts";
import { type PrivateServer, preparePostgres } from "./postgres.ts";
import { Register } from "./register.ts";

/** The servers of a data folder that this process alone uses. Each `start` gives the server's URL. */
export interface PrivateServers {
  /** Enters each process in the folder's register, so that the next start can end it. */
  readonly observer: Observer;
  startNats(): Promise<string>;
  startPostgres(): Promise<string>;
}

/** Waits for `work`, but no longer than until `signal` aborts. */
export async function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  const aborted = signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve));
  await Promise.race([work, aborted]);
  signal.throwIfAborted();
}

/** Makes the folder if need be, and holds it until `cleanUp` has stopped whatever was started on it. */
export async function claimServers(
  data: DataFolder,
  watcher: Omit<Observer, "spawned">,
  signal: AbortSignal,
  cleanUp: AsyncDisposableStack,
): Promise<PrivateServers> {
  const register = new Register(data);
  const observer: Observer = { ...watcher, spawned: (pid, stopSignal) => register.add(pid, stopSignal) };
  data.create();
  cleanUp.defer(await register.claim(signal));
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());

  const start = async (server: PrivateServer): Promise<string> => {
    cleanUp.defer(() => server.process.stop());
    await unlessAborted(server.process.start(), signal);
    return server.url;
  };
  return {
    observer,
    async startNats() {
      const [folder, token] = [data.file("nats"), data.secrets().natsToken];
      return start(prepareNats({ folder, port: await ports.take(), token, observer }));
    },
    async startPostgres() {
      const [folder, password] = [data.file("postgres"), data.secrets().postgresPassword];
      const url = await start(await preparePostgres({ folder, port: await ports.take(), password, observer }));
      await ensureDatabase(url);
      return url;
    },
  };
}
