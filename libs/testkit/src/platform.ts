import { fileURLToPath } from "node:url";
import {
  findRunnables,
  formatAddresses,
  type KeptProcess,
  LOOPBACK,
  newSecret,
  type Runnable,
  Supervisor,
} from "@orrery/local";
import { type Outcome, runOrrery } from "./platform-cli.ts";
import { type Servers, startServers } from "./servers.ts";

export { type Outcome, runOrrery, spawnOrrery } from "./platform-cli.ts";

/** One for the whole test file, so that a second platform can take over the data of the first. */
const SECRET = newSecret();
const REMEMBERED_LINES = 10_000;

export interface PlatformOptions {
  /** For every service and the gateway, or by name with 1 for the rest. `{ gateway: 0 }` leaves the gateway out. */
  readonly replicas?: number | Readonly<Record<string, number>>;
  /** All of them by default. Signing in needs `identity`. */
  readonly services?: readonly string[];
  /** All in one process, as with `--compact`. */
  readonly compact?: boolean;
  /** Also serve the web client, which must have been built. */
  readonly web?: boolean;
  readonly env?: NodeJS.ProcessEnv;
  /** Servers that the test started, and will stop. */
  readonly servers?: Servers;
  /** Services that exist only for a test. */
  readonly extraServices?: readonly { readonly name: string; readonly entry: string | URL }[];
  /** The file that a process runs, in place of its own. */
  entryOf?(runnable: Runnable): string;
  /** Hears each line that a process prints, and the notices of `supervisor`. */
  onLine?(name: string, line: string): void;
}

/** Replicas count from 0. Where one is optional, leaving it out means all. `gateway` and `web` are services here. */
export interface Platform {
  readonly gatewayUrls: readonly [string, ...string[]];
  readonly servers: Servers;
  readonly clusterToken: string;
  readonly secret: string;
  /** Each replica's `host:port`. */
  addresses(service: string): string[];
  pid(service: string, replica?: number): number;
  /** SIGKILL. Resolves once it is dead; `ready` waits for it to be back on the same port. */
  kill(service: string, replica?: number): Promise<void>;
  freeze(service: string, replica?: number): void;
  wake(service: string, replica?: number): void;
  /** Stops it gracefully, and it stays stopped. */
  stopService(service: string, replica?: number): Promise<void>;
  startService(service: string, replica?: number): Promise<void>;
  /** SIGKILL for every process, PostgreSQL and NATS too. Nothing comes back before `restart`. */
  killEverything(): Promise<void>;
  /** Stops whichever services still run, then starts everything. */
  restart(): Promise<void>;
  /** Waits until all that was not stopped on purpose serves, and the gateways are linked to it. */
  ready(): Promise<void>;
  orrery(...args: string[]): Promise<Outcome>;
  /** The latest output of every service, each line led by its name. TEST_LOGS=1 prints it as it comes. */
  logs(): string;
  stop(): Promise<void>;
}

function chooseRunnables({ services, web = false, extraServices = [] }: PlatformOptions): Runnable[] {
  const extras = extraServices.map(({ name, entry }): Runnable => {
    return { name, role: "service", entry: String(entry).startsWith("file:") ? fileURLToPath(entry) : String(entry) };
  });
  const chosen = findRunnables().filter(({ name, role }) => {
    if (extras.some((extra) => extra.name === name)) return false;
    return role === "service" ? (services?.includes(name) ?? true) : role === "gateway" || web;
  });
  const runnables = [...chosen, ...extras];
  for (const wanted of [...(services ?? []), ...(web ? ["web"] : [])]) {
    if (!runnables.some(({ name }) => name === wanted)) throw new Error(`services/${wanted} declares no role.`);
  }
  return runnables;
}

/** Orrery as real processes under the real supervisor. Start one for a test file, and stop it in `afterAll`. */
export async function startPlatform(options: PlatformOptions = {}): Promise<Platform> {
  const { replicas = 1, env = {} } = options;
  const { ORRERY_SECRET: secret = SECRET, ORRERY_CLUSTER_TOKEN: clusterToken = newSecret() } = env;
  const runnables = chooseRunnables(options).map((each) => ({ ...each, entry: options.entryOf?.(each) ?? each.entry }));
  const lines: string[] = [];
  const output = (name: string, line: string): void => {
    if (lines.push(`[${name}] ${line}`) > 2 * REMEMBERED_LINES) lines.splice(0, REMEMBERED_LINES);
    options.onLine?.(name, line);
    if (process.env.TEST_LOGS) process.stderr.write(`${lines.at(-1)}\n`);
  };

  await using cleanUp = new AsyncDisposableStack();
  const servers = options.servers ?? cleanUp.adopt(await startServers(), (own) => own.stop());
  const supervisor = await Supervisor.plan({
    runnables,
    replicasOf: ({ name, role }) =>
      typeof replicas === "object" ? (replicas[name] ?? 1) : role === "web" ? 1 : replicas,
    compact: options.compact ?? false,
    databaseUrl: env.DATABASE_URL ?? servers.databaseUrl,
    natsUrl: env.NATS_URL ?? servers.natsUrl,
    clusterToken,
    secret,
    gateway: { host: LOOPBACK, port: 0 },
    // No test may reach the public geocoder.
    settings: { PATH: process.env.PATH, ORRERY_GEOCODER_URL: "off", ...env },
    observer: { output, notice: (message) => output("supervisor", message) },
  });
  cleanUp.defer(() => supervisor.stop("SIGKILL"));
  await supervisor.start();

  const running = cleanUp.move();
  const all = supervisor.replicas.map((replica) => replica.process);
  const named = (service: string): Supervisor["replicas"] => supervisor.replicas.filter(({ name }) => name === service);
  const select = (service: string, replica?: number): KeptProcess[] => {
    const found = named(service).filter((_, index) => index === (replica ?? index));
    if (found.length === 0) throw new Error(`This platform has no replica ${replica ?? 0} of ${service}.`);
    return found.map((each) => each.process);
  };
  const each = async (processes: KeptProcess[], act: (kept: KeptProcess) => Promise<void>): Promise<void> => {
    await Promise.all(processes.map(act));
  };
  const signal = (name: NodeJS.Signals) => (service: string, replica?: number) => {
    for (const kept of select(service, replica)) kept.signal(name);
  };
  return {
    gatewayUrls: supervisor.gatewayUrls as [string, ...string[]],
    servers,
    clusterToken,
    secret,
    addresses: (service) => named(service).map(({ address }) => address),
    pid(service, replica = 0) {
      const pid = select(service, replica)[0]?.pid;
      if (!pid) throw new Error(`Replica ${replica} of ${service} is not running.`);
      return pid;
    },
    kill: (service, replica) => each(select(service, replica), (kept) => kept.kill()),
    freeze: signal("SIGSTOP"),
    wake: signal("SIGCONT"),
    stopService: (service, replica) => each(select(service, replica), (kept) => kept.stop()),
    async startService(service, replica) {
      await each(select(service, replica), (kept) => kept.start());
      await supervisor.ready();
    },
    async killEverything() {
      await Promise.all([each(all, (kept) => kept.stop("SIGKILL")), servers.kill()]);
    },
    async restart() {
      await each(all, (kept) => kept.stop());
      await Promise.all([servers.startPostgres(), servers.startNats()]);
      await supervisor.start();
    },
    ready: () => supervisor.ready(),
    orrery: (...args) =>
      runOrrery(args, { ORRERY_SERVICES: formatAddresses(supervisor.services), ORRERY_CLUSTER_TOKEN: clusterToken }),
    logs: () => lines.join("\n"),
    stop: () => running.disposeAsync(),
  };
}
