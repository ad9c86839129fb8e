import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@orrery/local";

const IN_LOCK = "node_modules/orrery";

interface Package {
  version?: string;
  resolved?: string;
  integrity?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}
interface Lock {
  packages: Record<string, Package | undefined>;
}

const read = <Json>(file: string): Json => JSON.parse(readFileSync(file, "utf8"));

function edit<Json>(file: string, change: (json: Json) => void): void {
  const json = read<Json>(file);
  change(json);
  writeFileSync(file, JSON.stringify(json, null, 2));
}

/** The image gets the copy of Orrery that is installed, so that must be the one that the project asks for. */
export function checkInstalled(project: string): void {
  const packagesOf = (file: string): Lock["packages"] =>
    existsSync(join(project, file)) ? read<Lock>(join(project, file)).packages : {};
  const [locked, installed] = [packagesOf("package-lock.json"), packagesOf("node_modules/.package-lock.json")];
  const asked = read<Package>(join(project, "package.json")).dependencies?.orrery;
  if (!asked) throw new Failure("An image needs orrery among the dependencies in package.json.");
  const copyOf = ({ version, resolved = "", integrity }: Package = {}): string =>
    `${version} ${resolved.startsWith("git") ? resolved.split("#")[1] : integrity}`;
  if (asked !== locked[""]?.dependencies?.orrery || copyOf(locked[IN_LOCK]) !== copyOf(installed[IN_LOCK])) {
    throw new Failure("The Orrery in node_modules is not the one in package.json. Run npm install, and build again.");
  }
}

/** Has npm take Orrery from a tarball, and every other package as it is locked. */
export function dependOn(tarball: string, project: string): void {
  const source = `file:${tarball}`;
  const ask = ({ dependencies = {} }: Package = {}): unknown => Object.assign(dependencies, { orrery: source });
  edit(join(project, "package.json"), ask);
  edit<Lock>(join(project, "package-lock.json"), ({ packages }) => {
    ask(packages[""]);
    packages[IN_LOCK] = { ...packages[IN_LOCK], resolved: source, integrity: undefined };
  });
}

/** So that `npm prune` removes them. `--omit=optional` would also remove the native parts of a project's own packages. */
export function forgetBuildTools(project: string): void {
  const forget = (orrery: Package = {}): unknown => Object.assign(orrery, { optionalDependencies: {} });
  edit(join(project, IN_LOCK, "package.json"), forget);
  for (const file of ["package-lock.json", "node_modules/.package-lock.json"]) {
    edit<Lock>(join(project, file), ({ packages }) => forget(packages[IN_LOCK]));
  }
}
