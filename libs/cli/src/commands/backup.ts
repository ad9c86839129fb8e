import { createReadStream, rmSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { borrowDatabase, DataFolder, DEFAULT_DATA, Failure, resolveTyped, startDatabase } from "@orrery/local";
import { type Cli, examples } from "../cli.ts";
import { interruption } from "../interruption.ts";
import { wholeNumber } from "../numbers.ts";

const STANDARD_STREAM = "-";
const MAX_KEPT = 100_000;
const HELP = `
Environment:
  DATABASE_URL  the database, as its owner; without it, the data folder's
  NATS_URL      the bus, which a restore empties; without it, the data folder's
  ORRERY_DATA   the data folder (${DEFAULT_DATA})`;

const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** Runs `work` on the operator's database, or else on the data folder's. A signal to stop lets it clean up. */
async function onDatabase<Result>(
  fromFolder: typeof borrowDatabase,
  work: (url: string, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const url = setting("DATABASE_URL");
  if (!url && setting("ORRERY_SERVICES")) throw new Failure("ORRERY_SERVICES is set, so DATABASE_URL must be too.");
  const stopping = interruption();
  try {
    if (url) return await work(url, stopping);
    await using database = await fromFolder(DataFolder.from(process.env), stopping);
    return await work(database.url, stopping);
  } catch (error) {
    throw stopping.aborted ? new Failure("Stopped. Nothing has changed.") : error;
  }
}

async function backup(cli: Cli, target: string, keep: number | undefined): Promise<void> {
  const { backUp, choosePlace, prune, writeWhole } = await import("../backup/index.ts");
  if (target === STANDARD_STREAM) {
    if (keep || cli.json) throw new Failure("A backup to standard output takes neither --keep nor --json.");
    if (process.stdout.isTTY) throw new Failure("A backup is not text. Send it to a file or a pipe, with no terminal.");
    await onDatabase(borrowDatabase, (url, signal) =>
      backUp(url, (bytes) => pipeline(bytes, process.stdout, { signal, end: false })),
    );
    return;
  }
  try {
    const path = await choosePlace(resolveTyped(target), keep !== undefined || target.endsWith("/"));
    const { madeAt, schemas } = await onDatabase(borrowDatabase, (url, signal) =>
      backUp(url, (bytes) => writeWhole(path, bytes, signal)),
    );
    const deleted = keep ? await prune(path, keep) : [];
    cli.print({ path, bytes: statSync(path).size, madeAt, services: schemas.map(({ name }) => name), deleted }, path);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new Failure(`Cannot write a backup to ${target} (${message}).`) : error;
  }
}

async function emptyTheBus(): Promise<void> {
  const natsUrl = setting("NATS_URL");
  if (!natsUrl) return rmSync(DataFolder.from(process.env).file("nats"), { recursive: true, force: true });
  await (await import("@orrery/bus")).emptyBus(natsUrl).catch((error) => {
    throw new Failure(`Cannot empty the NATS that NATS_URL names: ${error.message}. Nothing was restored.`);
  });
}

async function restoreFrom(cli: Cli, source: string): Promise<void> {
  const { Archive, restore, scriptsFor } = await import("../backup/index.ts");
  const data = DataFolder.from(process.env);
  if (setting("ORRERY_SERVICES") && !setting("NATS_URL")) {
    throw new Failure("ORRERY_SERVICES is set, so NATS_URL must be too.");
  }
  if (!(setting("DATABASE_URL") && setting("NATS_URL")) && data.running()) {
    throw new Failure(`Orrery is running on ${data.path}. Restore into a new data folder, named by ORRERY_DATA.`);
  }
  if (source === STANDARD_STREAM && process.stdin.isTTY) throw new Failure("Send the backup to standard input.");
  const input = source === STANDARD_STREAM ? process.stdin : createReadStream(resolveTyped(source));
  const archive = await Archive.open(input).catch((error) => {
    throw error.syscall ? new Failure(`Cannot read ${source} (${error.message}).`) : error;
  });
  const scripts = await scriptsFor(archive.manifest);
  await onDatabase(startDatabase, (ownerUrl, signal) =>
    restore({ ownerUrl, archive, scripts, signal, emptyBus: emptyTheBus }),
  );
  const [{ madeAt }, services] = [archive.manifest, [...scripts.keys()]];
  cli.print({ madeAt, services }, `Restored ${services.join(", ")} as they were at ${madeAt}. Orrery can start now.`);
}

export function registerBackup(cli: Cli): void {
  cli
    .command("backup")
    .description("Save all of Orrery's data, while it runs or is stopped")
    .argument("<place>", "a file, a folder (which gets a dated file), or - for standard output")
    .option("--keep <count>", "in a folder, delete all but this many dated backups", wholeNumber(1, MAX_KEPT))
    .addHelpText("after", HELP)
    .addHelpText("after", examples("backup orrery.backup", "backup /backups --keep 14"))
    .action((place: string, { keep }: { keep?: number }) => backup(cli, place, keep));
  cli
    .command("restore")
    .description("Load a backup into an empty database or a new data folder, with no service running")
    .argument("<file>", "a backup, or - for standard input")
    .addHelpText("after", HELP)
    .addHelpText("after", examples("restore orrery.backup"))
    .action((file: string) => restoreFrom(cli, file));
}
