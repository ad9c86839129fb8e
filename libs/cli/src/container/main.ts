// The image's entry point: `<service>`, `orrery <arguments>`, `migrate [service...]`, `secrets` or `balance <host>`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, Failure, findRunnables } from "@orrery/local";
import { StartupError } from "@orrery/process";
import { balance } from "./balance.ts";
import { findCollector } from "./find-collector.ts";
import { makeSecrets } from "./make-secrets.ts";
import { migrate } from "./migrate.ts";
import { loadSettings } from "./settings-files.ts";

/** Runs a program in this process, so that it receives the container's signals itself. */
async function become(entry: string, args: readonly string[]): Promise<void> {
  process.argv.splice(1, Number.POSITIVE_INFINITY, entry, ...args);
  await import(pathToFileURL(entry).href);
}

async function run(name: string, args: readonly string[]): Promise<void> {
  loadSettings(name);
  if (name === "orrery") return become(join(CHECKOUT, "libs/cli/src/main.ts"), args);
  if (name === "migrate") return migrate(args);
  if (name === "secrets") return makeSecrets();
  if (name === "balance") return void balance(args[0] ?? "gateway", Number(process.env.PORT));

  const runnables = findRunnables();
  const service = runnables.find((runnable) => runnable.name === name);
  if (!service) {
    const names = runnables.map((runnable) => runnable.name).join(", ");
    throw new Failure(`Name what to run: a service (${names}), "migrate", or "orrery" and its arguments.`);
  }
  await findCollector();
  await become(service.entry, args);
}

const [name = "", ...args] = process.argv.slice(2);
await run(name, args).catch((error) => {
  if (!(error instanceof Failure || error instanceof StartupError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
});
