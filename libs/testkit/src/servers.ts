import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { DATABASE, ensureDatabase, withDatabase } from "@orrery/local";
import type { TestPostgres, TestPostgresOptions } from "./postgres.ts";
import type { Backend } from "./servers-backend.ts";
import { startLocalBackend } from "./servers-local.ts";

export type { RestorePoint, Standby } from "./postgres.ts";
export { type ScratchFolder, scratchFolder } from "./servers-scratch.ts";

/** A real PostgreSQL and a real NATS, for one test file. */
export interface Servers extends Omit<Backend, "runClient"> {
  readonly kind: "containers" | "local";
  /** A new, empty database in the same cluster. Gives the owner's URL. */
  createDatabase(): Promise<string>;
  /** A whole database as SQL, without roles or grants, which the services make again when they start. */
  dump(databaseUrl?: string): Promise<string>;
  /** Loads a dump into an empty database. */
  restore(dump: string, databaseUrl?: string): Promise<void>;
}

export interface ServersOptions {
  /** Flush to disk, as a benchmark must. Without it, data still survives the death of any process. */
  readonly durable?: boolean;
}

/** Loading Testcontainers takes a second, which a machine with no trace of an engine is spared. */
function mayHaveEngine(): boolean {
  const { DOCKER_HOST, XDG_RUNTIME_DIR } = process.env;
  const inHome = [".testcontainers.properties", ".docker/run/docker.sock", ".docker/desktop/docker.sock"];
  const traces = [
    "/var/run/docker.sock",
    `${XDG_RUNTIME_DIR}/docker.sock`,
    ...inHome.map((at) => `${homedir()}/${at}`),
  ];
  return Boolean(DOCKER_HOST) || traces.some((path) => existsSync(path));
}

/** Containers when an engine answers, unless TEST_SERVERS says which. */
export async function chooseServers(): Promise<Servers["kind"]> {
  const wanted = process.env.TEST_SERVERS || undefined;
  if (wanted && wanted !== "local" && wanted !== "containers") {
    throw new Error("TEST_SERVERS must be local or containers.");
  }
  if (wanted === "local" || (!wanted && !mayHaveEngine())) return "local";
  if (await (await import("./servers-containers.ts")).engineAnswers()) return "containers";
  if (wanted) throw new Error("No container engine answers. Start Docker, or set DOCKER_HOST.");
  return "local";
}

export async function startServers({ durable = false }: ServersOptions = {}): Promise<Servers> {
  if ((await chooseServers()) === "local") return startLocalServers({ durable });
  return serversOn(await (await import("./servers-containers.ts")).startContainerServers(durable), "containers");
}

/** Never in containers, so that `postgres` can have a standby, be recovered to an earlier time and be upgraded. */
export async function startLocalServers(
  options: TestPostgresOptions = {},
): Promise<Servers & { postgres: TestPostgres }> {
  const backend = await startLocalBackend(options);
  return { ...serversOn(backend, "local"), postgres: backend.postgres };
}

function serversOn({ runClient, ...backend }: Backend, kind: Servers["kind"]): Servers {
  const naming = (url = backend.databaseUrl): string => `--dbname=${new URL(url).pathname.slice(1)}`;
  return {
    ...backend,
    kind,
    async createDatabase() {
      const url = withDatabase(backend.databaseUrl, `${DATABASE}_${randomBytes(4).toString("hex")}`);
      await ensureDatabase(url);
      return url;
    },
    dump: (url) => runClient("pg_dump", [naming(url), "--no-owner", "--no-privileges"]),
    async restore(dump, url) {
      await runClient("psql", [naming(url), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"], dump);
    },
  };
}
