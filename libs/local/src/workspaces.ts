import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "./failure.ts";
import { CHECKOUT } from "./places.js";

const ROLES = ["service", "gateway", "web"] as const;
export type Role = (typeof ROLES)[number];

export interface Runnable {
  readonly name: string;
  readonly role: Role;
  /** The file that Node runs. */
  readonly entry: string;
}

interface Workspace {
  readonly name: string;
  readonly folder: string;
  readonly role?: Role;
  readonly cli?: string;
  readonly game?: boolean;
}

/** What each package under services/ says of itself in the `orrery` field of its package.json. */
function workspaces(checkout: string = CHECKOUT): Workspace[] {
  const parent = join(checkout, "services");
  return readdirSync(parent).flatMap((name) => {
    const folder = join(parent, name);
    const manifest = join(folder, "package.json");
    return existsSync(manifest) ? [{ ...JSON.parse(readFileSync(manifest, "utf8")).orrery, name, folder }] : [];
  });
}

export function findRunnables(checkout: string = CHECKOUT): Runnable[] {
  return workspaces(checkout).flatMap(({ name, folder, role }) => {
    if (role === undefined) return [];
    if (!ROLES.includes(role)) throw new Failure(`The role of services/${name} must be one of ${ROLES.join(", ")}.`);
    return [{ name, role, entry: join(folder, "src/main.ts") }];
  });
}

/** The modules that add commands to the command line. */
export function findPlugins(): string[] {
  return workspaces().flatMap(({ folder, cli }) => (cli ? [join(folder, cli)] : []));
}

/** The names of the services that are games. */
export function findGames(): string[] {
  return workspaces().flatMap(({ name, game }) => (game ? [name] : []));
}
