import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Workspace } from "@orrery/local/project";
import type { Plugin, PluginOption } from "vite";

const MODULE = "virtual:games";
/** Its id in Vite's graph of modules. */
export const GAMES_MODULE = `\0${MODULE}`;

const filesOf = ({ folder }: Workspace, pattern: string): string[] =>
  globSync(pattern, { cwd: folder }).map((file) => join(folder, file));

export const screensOf = (game: Workspace): string | undefined => filesOf(game, "client/game.{ts,js}")[0];

function listOf(workspaces: readonly Workspace[]): string {
  const games = workspaces.filter(screensOf);
  const imports = games.map((game, at) => `import game${at} from ${JSON.stringify(screensOf(game))};`);
  const entries = games.map(({ name }, at) => `{ ...game${at}, name: ${JSON.stringify(name)} }`);
  return `${imports.join("\n")}\nexport default [${entries.join(", ")}];`;
}

/** Gives a page the screens of those that are `shown`, as `virtual:games`, with the plug-ins that any of them brings. */
export function gamePlugins(workspaces: readonly Workspace[], shown = () => workspaces): PluginOption[] {
  const list: Plugin = {
    name: "orrery:games",
    resolveId: (id) => (id === MODULE ? GAMES_MODULE : undefined),
    load: (id) => (id === GAMES_MODULE ? listOf(shown()) : undefined),
  };
  const theirs = workspaces.flatMap((workspace) => filesOf(workspace, "build/vite-plugin.{ts,js}"));
  return [list, ...theirs.map(async (file) => (await import(pathToFileURL(file).href)).default)];
}
