import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findWorkspaces } from "@orrery/local/project";
import type { Plugin, PluginOption } from "vite";

const MODULE = "virtual:games";
const RESOLVED = `\0${MODULE}`;

function filesOfGames(pattern: string): { name: string; file: string }[] {
  return findWorkspaces().flatMap(({ name, folder }) =>
    globSync(pattern, { cwd: folder }).map((file) => ({ name, file: join(folder, file) })),
  );
}

function listOfGames(): string {
  const games = filesOfGames("client/game.{ts,js}");
  const imports = games.map(({ file }, at) => `import game${at} from ${JSON.stringify(file)};`);
  const entries = games.map(({ name }, at) => `{ ...game${at}, name: ${JSON.stringify(name)} }`);
  return `${imports.join("\n")}\nexport default [${entries.join(", ")}];`;
}

/** Gives the shell every service that has screens, with the plug-ins that some of them bring. */
export function installedGames(): PluginOption[] {
  const list: Plugin = {
    name: "orrery:games",
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? listOfGames() : undefined),
  };
  const theirs = filesOfGames("build/vite-plugin.{ts,js}");
  return [list, ...theirs.map(async ({ file }) => (await import(pathToFileURL(file).href)).default)];
}
