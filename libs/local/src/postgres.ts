import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { Failure } from "./failure.ts";
import { KeptProcess, type Observer } from "./kept-process.ts";
import { LOOPBACK } from "./ports.ts";
import { type Account, findProgram, postgresAccount } from "./programs.js";
import { typed } from "./typed.ts";

export const OWNER = "orrery";
export const DATABASE = "orrery";

export const POSTGRES_SETTINGS: Readonly<Record<string, string>> = {
  // Room for the pools of every service at the largest number of replicas.
  max_connections: "800",
  // A failed statement and its details can hold what a player typed.
  log_min_error_statement: "panic",
  log_error_verbosity: "terse",
  log_checkpoints: "off",
};

export interface PostgresOptions {
  readonly folder: string;
  readonly port: number;
  readonly password: string;
  readonly observer: Observer;
  /** False skips flushing to disk: the data then survives the death of any process, but not a power cut. */
  readonly durable?: boolean;
  /** The version of a new cluster. By default, the first that is found. */
  readonly major?: number | undefined;
}

export interface PrivateServer {
  readonly url: string;
  readonly process: KeptProcess;
}

export function postgresUrl(host: string, port: number, password: string, database = DATABASE): string {
  return `postgres://${OWNER}:${encodeURIComponent(password)}@${host}:${port}/${database}`;
}

export function asArguments(settings: Readonly<Record<string, string>>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
}

function firstLineOf(path: string): string | undefined {
  return fs.existsSync(path) ? fs.readFileSync(path, "utf8").split("\n")[0] : undefined;
}

/** The folder of PostgreSQL's programs: those of the version that made `dataFolder`, if it is given and exists. */
export function postgresPrograms(dataFolder?: string, majorIfNew?: number): string {
  const major = (dataFolder && firstLineOf(join(dataFolder, "PG_VERSION"))) || majorIfNew;
  const postgres = findProgram(major ? `postgres-${major}` : "postgres");
  if (postgres) return dirname(postgres);
  if (major) throw new Failure(`${dataFolder} was made by PostgreSQL ${major}. Install that version to use it.`);
  throw new Failure(`PostgreSQL 15 or later is not installed. \`${typed("up")}\` installs it.`);
}

/** Mends what copying or restoring a folder does to its owner and mode, both of which PostgreSQL checks. */
function handOver(folder: string, account: Account | undefined): void {
  fs.chmodSync(folder, 0o700);
  if (!account || fs.statSync(folder).uid === account.uid) return;
  const names = [...fs.readdirSync(folder, { recursive: true, encoding: "utf8" }), "."];
  for (const name of names) fs.lchownSync(join(folder, name), account.uid, account.gid);
}

/** Runs one of PostgreSQL's programs on a cluster's folder. */
function spawnOn(folder: string, account: Account | undefined, command: string[], env: object): ChildProcess {
  const [program = "", ...args] = command;
  // The lent account may not be allowed through the folders above. An inherited descriptor goes straight there.
  const descriptor = fs.openSync(folder, "r");
  const PGDATA = account && process.platform === "linux" ? "/proc/self/fd/3" : folder;
  try {
    return spawn(program, args, {
      ...account,
      cwd: "/",
      detached: true,
      env: { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC", PGDATA, ...env },
      stdio: ["ignore", "pipe", "pipe", descriptor],
    });
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Works in a draft that is renamed when complete, so that an interrupted first start leaves nothing half made. */
async function createCluster(programs: string, account: Account | undefined, options: PostgresOptions): Promise<void> {
  const { folder, password, durable = true } = options;
  for (const name of fs.readdirSync(dirname(folder))) {
    const path = join(dirname(folder), name);
    if (path.startsWith(`${folder}-draft-`)) fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }
  const draft = fs.mkdtempSync(`${folder}-draft-`);
  handOver(draft, account);
  const flags = ["-U", OWNER, "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", ...(durable ? [] : ["-N"])];
  // Through a pipe, the password is in no file and in no list of processes.
  const script = 'printf "%s\\n" "$PASSWORD" | "$0" --pwfile=/dev/stdin "$@" 2>&1';
  const initdb = spawnOn(draft, account, ["/bin/sh", "-c", script, join(programs, "initdb"), ...flags], {
    PASSWORD: password,
  });
  const [output, [code]] = await Promise.all([text(initdb.stdout as Readable), once(initdb, "close")]);
  if (code !== 0) throw new Failure(`PostgreSQL could not set up ${folder}:\n${output.trim()}`);
  fs.renameSync(draft, folder);
}

/** A PostgreSQL of Orrery's own, on loopback and behind a password. It is made if need be, but not started. */
export async function preparePostgres(options: PostgresOptions): Promise<PrivateServer> {
  const { folder, port, password, observer, durable = true } = options;
  const programs = postgresPrograms(folder, options.major);
  const account = postgresAccount();
  if (!fs.existsSync(folder)) await createCluster(programs, account, options);
  handOver(folder, account);
  const settings = asArguments({
    ...POSTGRES_SETTINGS,
    listen_addresses: LOOPBACK,
    port: String(port),
    unix_socket_directories: "",
    fsync: durable ? "on" : "off",
  });
  const launch = (): ChildProcess =>
    spawnOn(folder, account, [join(programs, "postgres"), ...settings], {
      // After a crash, the id in the lock file may be a stranger's, which PostgreSQL would take for itself running.
      // This makes it overlook the id. It still refuses to start while any process uses the folder's shared memory.
      PG_GRANDPARENT_PID: firstLineOf(join(folder, "postmaster.pid")),
    });
  const isStandby = fs.existsSync(join(folder, "standby.signal"));
  const readyLine = isStandby ? /is ready to accept read-only connections/ : /is ready to accept connections/;
  return {
    url: postgresUrl(LOOPBACK, port, password),
    process: new KeptProcess(
      { name: "postgres", spawn: launch, readyLine, stopSignal: "SIGINT", startAttempts: 7 },
      observer,
    ),
  };
}
