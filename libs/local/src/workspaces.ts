import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { projectConfig } from "./config.ts";
import { Failure } from "./failure.ts";
import { CHECKOUT, CONFIG_FILE, PROJECT } from "./places.js";

const ROLES = ["service", "gateway", "web"] as const;
export type Role = (typeof ROLES)[number];

export interface Runnable {
  readonly name: string;
  readonly role: Role;
  /** The file that Node runs. */
  readonly entry: string;
}

export interface Workspace {
  readonly name: string;
  readonly folder: string;
  readonly seeds: string;
  readonly role?: Role;
  readonly cli?: string;
  readonly game?: boolean;
}

function declaredIn(root: string, manifest: string): Partial<Workspace> | undefined {
  try {
    return JSON.parse(readFileSync(join(root, manifest), "utf8")).orrery;
  } catch (error) {
    throw new Failure(`${manifest} cannot be read: ${(error as Error).message}`);
  }
}

/** What each package under services/ says of itself in the `orrery` field of its package.json. */
export function workspacesIn(root: string): Workspace[] {
  return globSync("services/*/package.json", { cwd: root })
    .sort()
    .map((manifest) => {
      const name = basename(dirname(manifest));
      return {
        ...declaredIn(root, manifest),
        name,
        folder: join(root, "services", name),
        seeds: join(root, "seeds", name),
      };
    });
}

/** In a project, those are the platform's, the built-in games that it asks for, and its own. */
export function findWorkspaces(): Workspace[] {
  const ours = workspacesIn(CHECKOUT);
  const wanted = projectConfig()?.builtInGames;
  if (!PROJECT || !wanted) return ours;
  const games = ours.flatMap(({ name, game }) => (game ? [name] : []));
  const unknown = wanted.find((name) => !games.includes(name));
  if (unknown !== undefined) {
    throw new Failure(`${CONFIG_FILE} asks for the game "${unknown}". The built-in games are ${games.join(", ")}.`);
  }
  const theirs = workspacesIn(PROJECT).filter(({ role }) => role !== undefined);
  const taken = theirs.find(({ name }) => ours.some((each) => each.name === name));
  if (taken) throw new Failure(`services/${taken.name} has the name of one of Orrery's own services. Rename it.`);
  return [...ours.filter(({ name, game }) => !game || wanted.includes(name)), ...theirs];
}

export function findRunnables(workspaces: readonly Workspace[] = findWorkspaces()): Runnable[] {
  return workspaces.flatMap(({ name, folder, role }) => {
    if (role === undefined) return [];
    if (!ROLES.includes(role)) throw new Failure(`The role of services/${name} must be one of ${ROLES.join(", ")}.`);
    // Orrery's own are JavaScript in the package, and a project's never are.
    const [main = "src/main.*"] = globSync("src/main.{ts,js}", { cwd: folder });
    return [{ name, role, entry: join(folder, main) }];
  });
}

/** The modules that add commands to the command line. */
export function findPlugins(): string[] {
  return findWorkspaces().flatMap(({ folder, cli }) => (cli ? [join(folder, cli)] : []));
}

/** The names of the services that are games. */
export function findGames(): string[] {
  return findWorkspaces().flatMap(({ name, game }) => (game ? [name] : []));
}
