import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { Failure, IS_PACKAGE, PACKAGE_ROOT, resolveTyped, userPackages, VERSION } from "@orrery/local";
import { runQuietly } from "./tools.ts";

const readJson = (path: string): Record<string, Record<string, unknown> | undefined> =>
  fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : {};

/** What npm was asked for when it installed this copy. It keeps no record of a global install. */
export function installedFrom(packageRoot: string): string | undefined {
  const owner = resolve(packageRoot, "../..");
  const { dependencies, devDependencies } = readJson(join(owner, "package.json"));
  const asked = { ...devDependencies, ...dependencies }[basename(packageRoot)];
  if (typeof asked !== "string") return undefined;
  if (asked.startsWith("file:")) {
    const path = resolve(owner, asked.slice("file:".length));
    return fs.statSync(path, { throwIfNoEntry: false })?.isFile() ? `file:${path}` : undefined;
  }
  // A branch moves on, so the commit is named.
  const { packages } = readJson(join(owner, "node_modules/.package-lock.json"));
  const { resolved = "" } = (packages?.[`node_modules/${basename(packageRoot)}`] ?? {}) as { resolved?: string };
  return resolved.startsWith("git") ? resolved : asked;
}

async function packThisCopy(): Promise<string> {
  using scratch = fs.mkdtempDisposableSync(join(tmpdir(), "orrery-pack-"));
  const packed = join(scratch.path, `orrery-${VERSION}.tgz`);
  if (IS_PACKAGE) {
    // `npm pack` would run the checkout's scripts, which are not here.
    const entries = fs.readdirSync(PACKAGE_ROOT).filter((name) => name !== "node_modules");
    const paths = entries.map((name) => join(basename(PACKAGE_ROOT), name));
    await runQuietly("tar", ["-czf", packed, ...paths], { cwd: dirname(PACKAGE_ROOT) });
  } else {
    await runQuietly("npm", ["pack", "--loglevel=error", "--pack-destination", scratch.path], { cwd: PACKAGE_ROOT });
  }
  const digest = createHash("sha256").update(fs.readFileSync(packed)).digest("hex");
  const kept = join(userPackages(), `orrery-${VERSION}-${digest.slice(0, 8)}.tgz`);
  fs.cpSync(packed, kept);
  return kept;
}

/** How a new project can depend on this very copy of Orrery. A bare version could be somebody else's package. */
export async function sourceOfThisCopy(note: (message: string) => void): Promise<string> {
  const source = IS_PACKAGE ? installedFrom(PACKAGE_ROOT) : undefined;
  if (source) return source;
  note("Packing this copy of Orrery.");
  return `file:${await packThisCopy()}`;
}

/** A path or a URL. npm would take anything else for a version, and install whichever package has Orrery's name. */
export function sourceNamed(from: string): string {
  const path = resolveTyped(from.replace(/^file:/, ""));
  if (fs.existsSync(path)) return `file:${path}`;
  if (from.includes(":") && !from.startsWith("file:")) return from;
  throw new Failure(`--from takes a git URL or a tarball, and there is no ${path}.`);
}
