import { execFile } from "node:child_process";
import { appendFileSync, cpSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import {
  ensureDatabase,
  LOOPBACK,
  newSecret,
  type Observer,
  OWNER,
  PortPool,
  type PrivateServer,
  postgresPrograms,
  preparePostgres,
  query,
} from "@orrery/local";
import { upgradeCluster } from "./pg-upgrade.ts";
import { scratchFolder } from "./servers-scratch.ts";
import { copyTemplate, unobserved } from "./servers-template.ts";
import { until } from "./until.ts";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface TestPostgresOptions {
  readonly durable?: boolean;
  /** That version must be installed. By default, the first that is found. */
  readonly major?: number;
  /** A folder on another disk, for everything but the write-ahead log. */
  readonly dataDisk?: string | undefined;
  readonly observer?: Observer;
}

export interface Standby {
  /** Waits until it has all that is committed, and then receives no more. */
  lag(): Promise<void>;
  /** Crashes the primary for good. The standby takes its address, with only what it has received. */
  promote(): Promise<void>;
}

export interface RestorePoint {
  /** Crashes the server, and replaces it by a base backup that has replayed the log up to this point. */
  recover(): Promise<void>;
}

/** A PostgreSQL on this machine, at an address that outlasts failovers and recoveries. */
export class TestPostgres {
  readonly #scratch = scratchFolder();
  readonly #ports = new PortPool();
  readonly #all: PrivateServer[] = [];
  readonly #options: TestPostgresOptions;
  #password = newSecret();
  #port = 0;
  #folder: string;
  #primary!: PrivateServer;

  private constructor(options: TestPostgresOptions) {
    this.#options = options;
    this.#folder = this.#newFolder();
  }

  static async start(options: TestPostgresOptions = {}): Promise<TestPostgres> {
    await using cleanUp = new AsyncDisposableStack();
    const postgres = cleanUp.adopt(new TestPostgres(options), (own) => own.stop());
    postgres.#port = await postgres.#ports.take();
    if (!options.major) postgres.#password = (await copyTemplate(postgres.#folder)) ?? postgres.#password;
    await postgres.#serveFrom(postgres.#folder);
    await ensureDatabase(postgres.url);
    cleanUp.move();
    return postgres;
  }

  /** The owner's. */
  get url(): string {
    return this.#primary.url;
  }

  get process(): PrivateServer["process"] {
    return this.#primary.process;
  }

  get folder(): string {
    return this.#folder;
  }

  /** Runs one of PostgreSQL's client programs as the owner, and gives its output. */
  async runClient(program: string, args: readonly string[], script?: string): Promise<string> {
    const env = { PGHOST: LOOPBACK, PGPORT: String(this.#port), PGUSER: OWNER, PGPASSWORD: this.#password };
    const path = join(postgresPrograms(this.#folder), program);
    const run = promisify(execFile)(path, args, { env, maxBuffer: MAX_OUTPUT_BYTES });
    run.child.stdin?.on("error", () => {}).end(script);
    return (await run).stdout;
  }

  /** It streams from the primary. A synchronous one has each commit before that is confirmed, and must not `lag`. */
  async startStandby({ isSynchronous = false } = {}): Promise<Standby> {
    const folder = await this.#baseBackup("--write-recovery-conf");
    const standby = await this.#run(folder, await this.#ports.take());
    if (isSynchronous) {
      await configure(this.url, "synchronous_standby_names = '*'");
      await untilTrue(this.url, "exists (select from pg_stat_replication where sync_state = 'sync')");
    }
    return {
      lag: async () => {
        const [now] = await query<{ lsn: string }>(this.url, "select pg_current_wal_flush_lsn() as lsn");
        await untilTrue(standby.url, `pg_last_wal_receive_lsn() >= '${now?.lsn}'`);
        await configure(standby.url, "primary_conninfo = ''");
        await untilTrue(standby.url, "not exists (select from pg_stat_wal_receiver)");
      },
      promote: async () => {
        await this.process.stop("SIGQUIT");
        await query(standby.url, "select pg_promote()");
        await standby.process.stop();
        for (const old of [this.#folder, this.#logOf(this.#folder)]) await rm(old, { recursive: true, force: true });
        await this.#serveFrom(folder);
      },
    };
  }

  async markRestorePoint(): Promise<RestorePoint> {
    const [folder, name] = [await this.#baseBackup(), crypto.randomUUID()];
    await query(this.url, "select pg_create_restore_point($1), pg_switch_wal()", [name]);
    return {
      recover: async () => {
        await this.process.stop("SIGQUIT");
        // The server has kept its log, so that stands in for an archive.
        cpSync(join(this.#folder, "pg_wal"), join(folder, "pg_wal"), { recursive: true });
        const target = `restore_command = 'false'\nrecovery_target_name = '${name}'\nrecovery_target_action = promote\n`;
        appendFileSync(join(folder, "postgresql.auto.conf"), target);
        writeFileSync(join(folder, "recovery.signal"), "");
        await this.#serveFrom(folder);
        // A later standby would inherit the target, and never reach it.
        await query(this.url, "alter system reset recovery_target_name");
      },
    };
  }

  /** Stops the server, and has `pg_upgrade` move its data to a new cluster of that version. */
  async upgradeTo(major: number): Promise<void> {
    const [from, to] = [this.#folder, this.#newFolder()];
    await this.process.stop();
    const options = { port: this.#port, password: this.#password, observer: unobserved, durable: false };
    await preparePostgres({ ...options, folder: to, major });
    await upgradeCluster(from, to, options);
    await this.#serveFrom(to);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#all.map(({ process }) => process.stop("SIGQUIT")));
    this.#ports.release();
    await this.#scratch.remove();
  }

  #newFolder(): string {
    return join(this.#options.dataDisk ?? this.#scratch.path, `postgres-${crypto.randomUUID()}`);
  }

  /** Where a cluster on the `dataDisk` has its write-ahead log. */
  #logOf(folder: string): string {
    return join(this.#scratch.path, `${basename(folder)}-log`);
  }

  async #baseBackup(...flags: string[]): Promise<string> {
    await configure(this.url, "wal_keep_size = '1GB'");
    const folder = this.#newFolder();
    await this.runClient("pg_basebackup", [`--pgdata=${folder}`, "--checkpoint=fast", "--no-sync", ...flags]);
    return folder;
  }

  async #run(folder: string, port: number): Promise<PrivateServer> {
    const { durable = false, major, dataDisk, observer = unobserved } = this.#options;
    const password = this.#password;
    const server = await preparePostgres({ folder, port, password, durable, major, observer });
    if (dataDisk && !existsSync(this.#logOf(folder))) {
      await promisify(execFile)("mv", [join(folder, "pg_wal"), this.#logOf(folder)]);
      symlinkSync(this.#logOf(folder), join(folder, "pg_wal"));
    }
    this.#all.push(server);
    await server.process.start();
    return server;
  }

  async #serveFrom(folder: string): Promise<void> {
    this.#primary = await this.#run(folder, this.#port);
    this.#folder = folder;
  }
}

async function configure(url: string, setting: string): Promise<void> {
  await query(url, `alter system set ${setting}`);
  await query(url, "select pg_reload_conf()");
}

function untilTrue(url: string, condition: string): Promise<void> {
  return until(condition, async () => (await query(url, `select where ${condition}`)).length > 0);
}
