// Plain JavaScript with no dependencies, because the set-up script uses it before Node 24 or any package is there.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds libs/, services/ and seeds/. In the package, that is its dist/. */
export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url)).replace(/\/$/, "");

const manifest = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
export const VERSION = manifest.version;
/** An installed package is built already. Its folder may be read-only, and a reinstall replaces it. */
export const IS_PACKAGE = manifest.orrery?.packaged === true;

/** The folder of Orrery's package.json, its contracts, the chart and the starter game. */
export const PACKAGE_ROOT = IS_PACKAGE ? dirname(CHECKOUT) : CHECKOUT;

/** npm runs scripts in the checkout, and names the folder where the command was typed in INIT_CWD. */
export function resolveTyped(path, environment = process.env) {
  return resolve(environment.INIT_CWD ?? ".", path);
}

export const CONFIG_FILE = "orrery.config.ts";

/** The folder of somebody's own project, if the command was typed in one. The launcher tells its children. */
export const PROJECT = process.env.ORRERY_PROJECT?.trim() || undefined;

function userFolder(variable, usual, name) {
  const named = process.env[variable] ?? "";
  return join(isAbsolute(named) ? named : join(homedir(), usual), "orrery", name);
}

/** Where `orrery create` keeps a tarball for projects to depend on, if this copy came from no lasting place. */
export const userPackages = () => userFolder("XDG_DATA_HOME", ".local/share", "packages");

export const userTools = () => userFolder("XDG_DATA_HOME", ".local/share", "tools");

/** Where set-up installs the programs that the machine lacks. */
export function toolsFolder() {
  const named = process.env.ORRERY_TOOLS?.trim();
  if (named) return resolveTyped(named);
  return IS_PACKAGE ? userTools() : join(CHECKOUT, ".tools");
}

/** Where root installs PostgreSQL when the account that runs it cannot enter that folder. */
export const OPEN_TOOLS = "/opt/orrery-tools";

/** Where one's own games are: in services/, proto/ and seeds/ of this folder. */
export const HOME = PROJECT ?? CHECKOUT;

/** What is built for a project, and can be built again. */
export const BUILT = join(HOME, ".orrery");

export const DEFAULT_DATA =
  IS_PACKAGE && !PROJECT ? userFolder("XDG_DATA_HOME", ".local/share", "data") : join(HOME, ".data");

/** Where Node keeps compiled modules, which spares each process most of its start. */
export const COMPILE_CACHE = IS_PACKAGE
  ? userFolder("XDG_CACHE_HOME", ".cache", "node")
  : join(CHECKOUT, "node_modules/.cache/node");
