import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ensureDatabase, newSecret, type Observer, PortPool, preparePostgres } from "@orrery/local";
import { scratchFolder } from "./servers-scratch.ts";

export const unobserved: Observer = { output() {}, notice() {} };

/** Makes an empty cluster once for a whole run, since copying it is much less work. Returns what removes it. */
export async function makeTemplate(): Promise<() => Promise<void>> {
  const scratch = scratchFolder();
  await using cleanUp = new AsyncDisposableStack();
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const [folder, port, password] = [join(scratch.path, "postgres"), await ports.take(), newSecret()];
  const postgres = await preparePostgres({ folder, port, password, durable: false, observer: unobserved });
  cleanUp.defer(() => postgres.process.stop());
  await postgres.process.start();
  await ensureDatabase(postgres.url);
  process.env.TEST_CLUSTER_TEMPLATE = JSON.stringify({ folder, password });
  return scratch.remove;
}

/** Gives the owner's password in the copy, or undefined when this run has no template. */
export async function copyTemplate(destination: string): Promise<string | undefined> {
  if (!process.env.TEST_CLUSTER_TEMPLATE) return undefined;
  const { folder, password } = JSON.parse(process.env.TEST_CLUSTER_TEMPLATE);
  await promisify(execFile)("cp", ["-Rp", folder, destination]);
  return password;
}
