import { spawnSync } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { COMPILE_CACHE } from "./places.js";

const HAS_OWN_SNAPSHOT = Reflect.get(process.config.variables, "node_use_node_snapshot") !== false;
/** What Node's own releases are built with. A snapshot of an empty script differs: it lacks `console.Console`. */
const STANDARD_SNAPSHOT = "node:generate_default_snapshot";
const TIMEOUT_MS = 30_000;
const isUsable = new Map<string, boolean>();

/**
 * Adds a start-up snapshot to the flags for a child of this Node, if it was built without one, as conda-forge's is.
 * Such a Node compiles its own modules at every start. Where none can be had, the flags come back as they are.
 */
export function withQuickStart(
  flags: readonly string[],
  cache: string = process.env.NODE_COMPILE_CACHE || COMPILE_CACHE,
): string[] {
  if (HAS_OWN_SNAPSHOT || process.env.NODE_DISABLE_COMPILE_CACHE) return [...flags];
  const snapshot = resolve(cache, nameFor(flags));
  if (isUsable.get(snapshot) && !fs.existsSync(snapshot)) isUsable.delete(snapshot);
  // Node dies without a word on a damaged one, so each is tried before it is trusted.
  if (!isUsable.has(snapshot)) isUsable.set(snapshot, starts(snapshot, flags) || build(snapshot, flags));
  return isUsable.get(snapshot) ? flagsFor(snapshot, flags) : [...flags];
}

/** A snapshot fits one set of V8's flags and one build of Node, which an upgrade may replace while this runs. */
function nameFor(flags: readonly string[]): string {
  const node = fs.statSync(process.execPath, { throwIfNoEntry: false });
  const recipe = [process.getuid?.(), process.execPath, node?.ino, node?.size, node?.mtimeMs, flags];
  return `start-${hash("sha256", JSON.stringify(recipe)).slice(0, 16)}.blob`;
}

function flagsFor(snapshot: string, flags: readonly string[]): string[] {
  return [...flags, `--snapshot-blob=${snapshot}`];
}

function succeeds(args: readonly string[]): boolean {
  return spawnSync(process.execPath, args, { env: {}, stdio: "ignore", timeout: TIMEOUT_MS }).status === 0;
}

function starts(snapshot: string, flags: readonly string[]): boolean {
  return fs.existsSync(snapshot) && succeeds([...flagsFor(snapshot, flags), "--eval", "0"]);
}

/** In a draft, since another process may be starting from the same name. */
function build(snapshot: string, flags: readonly string[]): boolean {
  const draft = `${snapshot}.${randomUUID()}`;
  try {
    fs.mkdirSync(dirname(draft), { recursive: true });
    // Fails at once where the cache is read-only.
    fs.writeFileSync(draft, "");
    const isBuilt =
      succeeds([...flagsFor(draft, flags), "--build-snapshot", STANDARD_SNAPSHOT]) && starts(draft, flags);
    if (isBuilt) fs.renameSync(draft, snapshot);
    else fs.rmSync(draft);
    return isBuilt;
  } catch {
    return false;
  }
}
