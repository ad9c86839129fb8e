import type { DataFolder, Running } from "./data-folder.ts";
import { ensureDatabase } from "./database.ts";
import { Failure } from "./failure.ts";
import type { Observer } from "./kept-process.ts";
import { prepareNats } from "./nats.ts";
import { PortPool, whyNotFree } from "./ports.ts";
import { type PrivateServer, preparePostgres } from "./postgres.ts";
import { Register } from "./register.ts";
import { Supervisor } from "./supervisor.ts";
import { findRunnables } from "./workspaces.ts";

export interface LocalOptions {
  readonly data: DataFolder;
  readonly host: string;
  readonly port: number;
  readonly publicHost?: string | undefined;
  readonly replicas: number;
  /** Each of these four is the user's own. Without it, the data folder provides. */
  readonly databaseUrl?: string | undefined;
  readonly natsUrl?: string | undefined;
  readonly clusterToken?: string | undefined;
  readonly secret?: string | undefined;
  readonly settings: NodeJS.ProcessEnv;
  readonly observer: Pick<Observer, "output" | "notice">;
  readonly signal: AbortSignal;
  onReady(running: Running): void;
}

async function checkDoor({ host, port, replicas }: LocalOptions): Promise<void> {
  for (let door = port; port !== 0 && door < port + replicas; door++) {
    const error = await whyNotFree(host, door);
    if (!error) continue;
    const why = door === port ? "" : ` Each of the ${replicas} gateways needs a port, from ${port} upwards.`;
    throw new Failure(
      error.code === "EADDRINUSE"
        ? `Port ${door} is in use by another program.${why} Stop it, or choose another port: PORT=9000 npm start`
        : `Cannot listen on port ${door} of ${host} (${error.code}).${why} Check HOST and PORT.`,
    );
  }
}

/** Runs the whole platform on this machine until `signal` aborts, and returns once nothing of it is left running. */
export async function runLocally(options: LocalOptions): Promise<void> {
  const { data, host, port, replicas, settings } = options;
  const failed = new AbortController();
  const signal = AbortSignal.any([options.signal, failed.signal]);
  const ended = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
  const unlessEnded = async (work: Promise<void>): Promise<void> => {
    await Promise.race([work, ended]);
    signal.throwIfAborted();
  };
  const register = new Register(data);
  const observer: Observer = {
    ...options.observer,
    failed: (failure) => failed.abort(failure),
    spawned: (pid, stopSignal) => register.add(pid, stopSignal),
  };

  await using cleanUp = new AsyncDisposableStack();
  const start = async (server: PrivateServer): Promise<string> => {
    cleanUp.defer(() => server.process.stop());
    await unlessEnded(server.process.start());
    return server.url;
  };
  try {
    data.create();
    cleanUp.defer(await register.claim(signal));
    await checkDoor(options);
    const secrets = data.secrets();
    const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());

    let { databaseUrl, natsUrl } = options;
    natsUrl ??= await start(
      prepareNats({ folder: data.file("nats"), port: await ports.take(), token: secrets.natsToken, observer }),
    );
    if (!databaseUrl) {
      const [folder, password] = [data.file("postgres"), secrets.postgresPassword];
      databaseUrl = await start(await preparePostgres({ folder, port: await ports.take(), password, observer }));
      await ensureDatabase(databaseUrl);
    }

    const clusterToken = options.clusterToken ?? secrets.clusterToken;
    const supervisor = await Supervisor.plan({
      runnables: findRunnables(),
      replicasOf: ({ role }) => (role === "web" ? 1 : replicas),
      databaseUrl,
      natsUrl,
      clusterToken,
      secret: options.secret ?? secrets.secret,
      door: { host, port },
      publicHost: options.publicHost,
      settings,
      observer,
    });
    cleanUp.defer(() => supervisor.stop());
    await unlessEnded(supervisor.start(signal));

    const running = { gatewayUrls: supervisor.gatewayUrls, services: supervisor.services, clusterToken };
    data.announce({ ...running, postgresPort: options.databaseUrl ? undefined : Number(new URL(databaseUrl).port) });
    cleanUp.defer(() => data.withdraw());
    options.onReady(running);
    await unlessEnded(ended);
  } catch (error) {
    if (!options.signal.aborted) throw error;
  }
}
