import { existsSync, globSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  readonly optionalDependencies?: Record<string, string>;
}

export const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export const isLibrary = (folder: string): boolean => folder.includes("node_modules/");

/** The folder of the package that `name` means in `from`, found as Node would find it. */
export function locate(name: string, from: string): string {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return name.startsWith("@orrery/") ? relative(".", realpathSync(folder)) : folder;
  if (from === ".") throw new Error(`${name} is not installed.`);
  return locate(name, dirname(from));
}

/** Optional packages are left out: they are built for one kind of machine, and the package is for any. */
function needsOf(manifest: Manifest): string[] {
  const isOptional = (name: string): boolean =>
    name in (manifest.optionalDependencies ?? {}) ||
    (manifest.peerDependenciesMeta?.[name]?.optional === true && !manifest.dependencies?.[name]);
  const names = Object.keys({ ...manifest.peerDependencies, ...manifest.dependencies });
  return names.filter((name) => !isOptional(name) && !name.startsWith("@types/"));
}

/** The folders of these packages and of all that they need to run. */
export function withDependencies(folders: readonly string[]): string[] {
  const found = new Set(folders);
  for (const folder of found) for (const name of needsOf(manifestOf(folder))) found.add(locate(name, folder));
  return [...found].sort();
}

export function shippedWorkspaces(): string[] {
  const services = globSync("services/*/package.json").map((file) => dirname(file));
  return withDependencies([...services, "libs/cli", "libs/sdk"]).filter((folder) => !isLibrary(folder));
}
