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
}

/** What each package under services/ says of itself in the `orrery` field of its package.json. */
function workspaces(): Workspace[] {
  const parent = join(CHECKOUT, "services");
  return readdirSync(parent).flatMap((name) => {
    const folder = join(parent, name);
    const manifest = join(folder, "package.json");
    return existsSync(manifest) ? [{ ...JSON.parse(readFileSync(manifest, "utf8")).orrery, name, folder }] : [];
  });
}

export function findRunnables(): Runnable[] {
  return workspaces().flatMap(({ name, folder, role }) => {
    if (role === undefined) return [];
    if (!ROLES.includes(role)) throw new Failure(`The role of services/${name} must be one of ${ROLES.join(", ")}.`);
    return [{ name, role, entry: join(folder, "src/main.ts") }];
  });
}

/** The modules that add commands to the command line. */
export function findPlugins(): string[] {
  return workspaces().flatMap(({ folder, cli }) => (cli ? [join(folder, cli)] : []));
}
