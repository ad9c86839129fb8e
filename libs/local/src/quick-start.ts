import { spawnSync } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { COMPILE_CACHE } from "./places.js";

const HAS_OWN_SNAPSHOT = Reflect.get(process.config.variables, "node_use_node_snapshot") !== false;
/** What Node's own releases are built with. A snapshot of an empty script differs: it lacks `console.Console`. */
const STANDARD_SNAPSHOT = "node:generate_default_snapshot";
const BUILD_TIMEOUT_MS = 30_000;
const unbuildable = new Set<string>();

/**
 * Adds a start-up snapshot to the flags for a child of this Node, if it was built without one, as conda-forge's is.
 * Such a Node compiles its own modules at every start. Where none can be made, the flags come back as they are.
 */
export function withQuickStart(
  flags: readonly string[],
  cache: string = process.env.NODE_COMPILE_CACHE || COMPILE_CACHE,
): string[] {
  if (HAS_OWN_SNAPSHOT) return [...flags];
  // A snapshot fits one build of Node, and its compiled code one set of V8's flags.
  const recipe = JSON.stringify([process.execPath, process.versions, process.config, flags]);
  const snapshot = join(cache, `start-${hash("sha256", recipe).slice(0, 16)}.blob`);
  if (!fs.existsSync(snapshot) && !unbuildable.has(snapshot)) {
    try {
      fs.mkdirSync(cache, { recursive: true });
      build(snapshot, flags);
    } catch {
      unbuildable.add(snapshot);
    }
  }
  return fs.existsSync(snapshot) ? [...flags, `--snapshot-blob=${fs.realpathSync(snapshot)}`] : [...flags];
}

/** Node does not start from half a snapshot, so the file gets its name only once it is on the disk. */
function build(snapshot: string, flags: readonly string[]): void {
  const draft = `${snapshot}.${randomUUID()}`;
  try {
    const args = [...flags, `--snapshot-blob=${draft}`, "--build-snapshot", STANDARD_SNAPSHOT];
    const { status } = spawnSync(process.execPath, args, { env: {}, stdio: "ignore", timeout: BUILD_TIMEOUT_MS });
    if (status !== 0) throw new Error("Node made no snapshot");
    fs.appendFileSync(draft, "", { flush: true });
    fs.renameSync(draft, snapshot);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
