import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  ensureDatabase,
  newSecret,
  OWNER,
  PortPool,
  postgresPrograms,
  prepareNats,
  preparePostgres,
} from "@orrery/local";
import type { Backend } from "./servers-backend.ts";
import { scratchFolder } from "./servers-scratch.ts";
import { copyTemplate, unobserved } from "./servers-template.ts";

const MAX_DUMP_BYTES = 256 * 1024 * 1024;

/** The same private servers as `orrery up` runs. */
export async function startLocalServers(durable: boolean): Promise<Backend> {
  await using cleanUp = new AsyncDisposableStack();
  const scratch = cleanUp.adopt(scratchFolder(), (folder) => folder.remove());
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const [port, natsFolder] = [await ports.take(), join(scratch.path, "nats")];

  const nats = prepareNats({ folder: natsFolder, port: await ports.take(), token: newSecret(), observer: unobserved });
  const folder = join(scratch.path, "postgres");
  const password = (await copyTemplate(folder)) ?? newSecret();
  const postgres = await preparePostgres({ folder, port, password, durable, observer: unobserved });
  cleanUp.defer(() => nats.process.stop("SIGKILL"));
  cleanUp.defer(() => postgres.process.stop("SIGQUIT"));
  await Promise.all([nats.process.start(), postgres.process.start()]);
  await ensureDatabase(postgres.url);

  const running = cleanUp.move();
  return {
    databaseUrl: postgres.url,
    natsUrl: nats.url,
    crashPostgres: () => postgres.process.stop("SIGQUIT"),
    startPostgres: () => postgres.process.start(),
    stopNats: () => nats.process.stop(),
    startNats: () => nats.process.start(),
    async wipeNats() {
      await nats.process.stop("SIGKILL");
      await rm(natsFolder, { recursive: true, force: true });
      await nats.process.start();
    },
    async kill() {
      await Promise.all([postgres.process.stop("SIGKILL"), nats.process.stop("SIGKILL")]);
    },
    async runClient(program, args, script) {
      const env = { PGHOST: "127.0.0.1", PGPORT: String(port), PGUSER: OWNER, PGPASSWORD: password };
      const run = promisify(execFile)(join(postgresPrograms(folder), program), args, {
        env,
        maxBuffer: MAX_DUMP_BYTES,
      });
      run.child.stdin?.on("error", () => {}).end(script);
      return (await run).stdout;
    },
    stop: () => running.disposeAsync(),
  };
}
