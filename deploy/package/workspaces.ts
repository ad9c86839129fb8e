import { existsSync, globSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { CHECKOUT } from "../../libs/local/src/places.js";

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

/** What builds a project is installed beside the package, since it is built for one kind of machine. */
const BUILD_TOOLS: readonly string[] = Object.keys(
  JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8")).optionalDependencies,
);

/** A package that has screens lists what they need among its devDependencies, as it does what its tests need. */
function needsOfScreens(folder: string): string[] {
  const names =
    isLibrary(folder) || !existsSync(join(folder, "client"))
      ? []
      : Object.keys(manifestOf(folder).devDependencies ?? {});
  return names.filter((name) => !/^@orrery\/(?!ui$)/.test(name));
}

/** Optional packages are left out: they are built for one kind of machine, and the package is for any. */
function needsOf(folder: string): string[] {
  const manifest = manifestOf(folder);
  const isOptional = (name: string): boolean =>
    name in (manifest.optionalDependencies ?? {}) ||
    (manifest.peerDependenciesMeta?.[name]?.optional === true && !manifest.dependencies?.[name]);
  const names = [...Object.keys({ ...manifest.peerDependencies, ...manifest.dependencies }), ...needsOfScreens(folder)];
  return names.filter((name) => !isOptional(name) && !name.startsWith("@types/") && !BUILD_TOOLS.includes(name));
}

/** The folders of these packages and of all that they need to run. */
export function withDependencies(folders: readonly string[]): string[] {
  const found = new Set(folders);
  for (const folder of found) for (const name of needsOf(folder)) found.add(locate(name, folder));
  return [...found].sort();
}

export function shippedWorkspaces(): string[] {
  const services = globSync("services/*/package.json").map((file) => dirname(file));
  return withDependencies([...services, "libs/cli", "libs/sdk", "libs/match"]).filter((folder) => !isLibrary(folder));
}
