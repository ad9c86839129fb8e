import type { DataFolder, Running } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import type { Observer } from "./kept-process.ts";
import { whyNotFree } from "./ports.ts";
import { claimServers, unlessAborted } from "./private-servers.ts";
import { Supervisor } from "./supervisor.ts";
import { typed } from "./typed.ts";
import { findRunnables } from "./workspaces.ts";

export interface LocalOptions {
  readonly data: DataFolder;
  readonly host: string;
  readonly port: number;
  readonly publicHost?: string | undefined;
  readonly replicas: number;
  readonly compact?: boolean;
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

async function checkPorts({ host, port, replicas }: LocalOptions): Promise<void> {
  for (let each = port; port !== 0 && each < port + replicas; each++) {
    const error = await whyNotFree(host, each);
    if (!error) continue;
    const why = each === port ? "" : ` Each of the ${replicas} gateways needs a port, from ${port} upwards.`;
    throw new Failure(
      error.code === "EADDRINUSE"
        ? `Port ${each} is in use by another program.${why} Stop it, or choose another port: PORT=9000 ${typed("up")}`
        : `Cannot listen on port ${each} of ${host} (${error.code}).${why} Check HOST and PORT.`,
    );
  }
}

/** Runs the whole platform on this machine until `signal` aborts, and returns once nothing of it is left running. */
export async function runLocally(options: LocalOptions): Promise<void> {
  const { data, host, port, replicas, settings } = options;
  const failed = new AbortController();
  const signal = AbortSignal.any([options.signal, failed.signal]);
  const watcher = { ...options.observer, failed: (failure: Error): void => failed.abort(failure) };

  await using cleanUp = new AsyncDisposableStack();
  try {
    const servers = await claimServers(data, watcher, signal, cleanUp);
    await checkPorts(options);
    const secrets = data.secrets();
    const natsUrl = options.natsUrl ?? (await servers.startNats());
    const databaseUrl = options.databaseUrl ?? (await servers.startPostgres());

    const clusterToken = options.clusterToken ?? secrets.clusterToken;
    const supervisor = await Supervisor.plan({
      runnables: findRunnables(),
      replicasOf: ({ role }) => (role === "web" ? 1 : replicas),
      compact: options.compact ?? false,
      databaseUrl,
      natsUrl,
      clusterToken,
      secret: options.secret ?? secrets.secret,
      gateway: { host, port },
      publicHost: options.publicHost,
      settings,
      observer: servers.observer,
    });
    cleanUp.defer(() => supervisor.stop());
    await unlessAborted(supervisor.start(signal), signal);

    const running = { gatewayUrls: supervisor.gatewayUrls, services: supervisor.services, clusterToken };
    data.announce({ ...running, postgresPort: options.databaseUrl ? undefined : Number(new URL(databaseUrl).port) });
    cleanUp.defer(() => data.withdraw());
    options.onReady(running);
    await unlessAborted(new Promise(() => {}), signal);
  } catch (error) {
    if (!options.signal.aborted) throw error;
  }
}
