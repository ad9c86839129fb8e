import { rm } from "node:fs/promises";
import { join } from "node:path";
import { newSecret, PortPool, prepareNats } from "@orrery/local";
import { TestPostgres, type TestPostgresOptions } from "./postgres.ts";
import type { Backend } from "./servers-backend.ts";
import { scratchFolder } from "./servers-scratch.ts";
import { unobserved } from "./servers-template.ts";

/** The same private servers as `orrery up` runs. */
export async function startLocalBackend(options: TestPostgresOptions): Promise<Backend & { postgres: TestPostgres }> {
  await using cleanUp = new AsyncDisposableStack();
  const scratch = cleanUp.adopt(scratchFolder(), (folder) => folder.remove());
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const natsFolder = join(scratch.path, "nats");

  const nats = prepareNats({ folder: natsFolder, port: await ports.take(), token: newSecret(), observer: unobserved });
  cleanUp.defer(() => nats.process.stop("SIGKILL"));
  const postgres = cleanUp.adopt(await TestPostgres.start(options), (own) => own.stop());
  await nats.process.start();

  const running = cleanUp.move();
  return {
    postgres,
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
    runClient: (program, args, script) => postgres.runClient(program, args, script),
    stop: () => running.disposeAsync(),
  };
}
