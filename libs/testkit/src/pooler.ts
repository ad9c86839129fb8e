import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, KeptProcess, LOOPBACK, type Observer, PortPool, postgresAccount } from "@orrery/local";
import { scratchFolder } from "./servers-scratch.ts";
import { unobserved } from "./servers-template.ts";

export interface PoolerOptions {
  readonly mode: "session" | "transaction" | "statement";
  /** Whether it asks PostgreSQL about other roles. Otherwise it lets in the owner alone. */
  readonly looksUpRoles?: boolean;
  /** Server connections for each role. */
  readonly size?: number;
  readonly observer?: Observer;
}

export interface Pooler {
  /** The owner's. */
  readonly url: string;
  readonly process: KeptProcess;
  stop(): Promise<void>;
}

/** A PgBouncer in front of one database, with its default settings where these options say nothing. */
export async function startPooler(ownerUrl: string, options: PoolerOptions): Promise<Pooler> {
  const { mode, looksUpRoles, size = 50, observer = unobserved } = options;
  const program = findProgram("pgbouncer");
  if (!program) throw new Error("PgBouncer is not installed.");
  await using cleanUp = new AsyncDisposableStack();
  const { path } = cleanUp.adopt(scratchFolder(), (folder) => folder.remove());
  const port = await cleanUp.adopt(new PortPool(), (pool) => pool.release()).take();
  const server = new URL(ownerUrl);
  const settings = [
    "[databases]",
    `${server.pathname.slice(1)} = host=${server.hostname} port=${server.port}`,
    "[pgbouncer]",
    ...[`listen_addr = ${LOOPBACK}`, `listen_port = ${port}`, "unix_socket_dir =", "max_client_conn = 800"],
    ...[`pool_mode = ${mode}`, `default_pool_size = ${size}`, "server_login_retry = 1"],
    ...["auth_type = scram-sha-256", `auth_file = ${join(path, "users")}`],
    ...(looksUpRoles ? [`auth_user = ${server.username}`] : []),
  ];
  writeFileSync(join(path, "pgbouncer.ini"), `${settings.join("\n")}\n`);
  writeFileSync(join(path, "users"), `"${server.username}" "${decodeURIComponent(server.password)}"\n`);

  const launch = (): ChildProcess =>
    spawn(program, [join(path, "pgbouncer.ini")], { ...postgresAccount(), cwd: "/", detached: true, env: {} });
  const kept = new KeptProcess(
    { name: "pgbouncer", spawn: launch, readyLine: /process up/, stopSignal: "SIGKILL", startAttempts: 3 },
    observer,
  );
  cleanUp.defer(() => kept.stop());
  await kept.start();
  const running = cleanUp.move();
  return { url: Object.assign(server, { port }).href, process: kept, stop: () => running.disposeAsync() };
}
