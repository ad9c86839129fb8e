import { randomBytes } from "node:crypto";
import { createWriteStream, statSync } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Failure } from "@orrery/local";
import { SIGNATURE } from "./archive.ts";

const DATED = /^orrery-\d{8}T\d{6}\.\d{3}Z\.backup$/;
const DRAFT = /^\.orrery-[0-9a-f]{16}\.partial$/;
/** A draft that nothing has written to for this long is a killed backup's. */
const ABANDONED_MS = 60 * 60_000;

/** A folder gives a dated name. A file is only ever replaced if it is itself a backup. */
export async function choosePlace(path: string, mustBeFolder: boolean): Promise<string> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found ? found.isDirectory() : mustBeFolder) {
    await mkdir(path, { recursive: true, mode: 0o700 });
    return join(path, `orrery-${new Date().toISOString().replaceAll(/[-:]/g, "")}.backup`);
  }
  if (mustBeFolder) throw new Failure(`${path} is not a folder.`);
  if (found && !(found.isFile() && (found.size === 0 || (await isBackup(path))))) {
    throw new Failure(`${path} exists and is not a backup. Choose another name.`);
  }
  return path;
}

async function isBackup(path: string): Promise<boolean> {
  await using file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SIGNATURE.length));
  return buffer.toString() === SIGNATURE;
}

/** The file appears complete and on disk, or not at all, and only its owner can read it. */
export async function writeWhole(path: string, bytes: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
  const draft = join(dirname(path), `.orrery-${randomBytes(8).toString("hex")}.partial`);
  try {
    await pipeline(bytes, createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }), { signal });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await using folder = await open(dirname(path));
  // Some network file systems cannot flush a folder.
  await folder.sync().catch(() => {});
}

/** Keeps `latest` whatever the others' dates say, and the newest of those up to `keep` in all. Gives what it deleted. */
export async function prune(latest: string, keep: number): Promise<string[]> {
  const folder = dirname(latest);
  const names = (await readdir(folder)).sort().reverse();
  const paths = (pattern: RegExp): string[] =>
    names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
  const old = paths(DATED)
    .filter((path) => path !== latest)
    .slice(keep - 1);
  for (const path of old) await rm(path, { force: true });
  for (const draft of paths(DRAFT)) {
    const found = await stat(draft).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > ABANDONED_MS) await rm(draft, { force: true });
  }
  return old;
}
