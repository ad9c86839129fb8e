import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILT, type Workspace } from "@orrery/local/project";
import { brand } from "@orrery/ui/brand";
import { createRunnableDevEnvironment, type InlineConfig, type Plugin } from "vite";
import { CLIENT } from "./pages.ts";

export const SCREENS = "\0virtual:screens";

export function screensOf({ folder }: Workspace): string | undefined {
  return globSync("client/game.{ts,js}", { cwd: folder }).map((file) => join(folder, file))[0];
}

function screensPlugin(chosen: () => Workspace): Plugin {
  return {
    name: "orrery:screens",
    resolveId: (id) => (`\0${id}` === SCREENS ? SCREENS : undefined),
    load(id) {
      if (id !== SCREENS) return undefined;
      const [file, name] = [screensOf(chosen()), chosen().name].map((text) => JSON.stringify(text));
      return `import game from ${file};\nexport default { ...game, name: ${name} };`;
    },
  };
}

/** For the page, the frames and the rules. */
export function workbenchConfig(games: readonly Workspace[], chosen: () => Workspace): InlineConfig & { root: string } {
  const theirs = games.flatMap(({ folder }) =>
    globSync("build/vite-plugin.{ts,js}", { cwd: folder }).map(
      async (file) => (await import(pathToFileURL(join(folder, file)).href)).default,
    ),
  );
  return {
    configFile: false,
    appType: "custom",
    root: CLIENT,
    cacheDir: join(BUILT, "workbench/vite"),
    plugins: [brand(), screensPlugin(chosen), ...theirs],
    oxc: { jsx: { importSource: "preact" } },
    optimizeDeps: { entries: [] },
    // A contract's code changes, and the kit's does not.
    ssr: { noExternal: ["@orrery/protocol"], external: ["@orrery/match", "@orrery/process", "@orrery/rules"] },
    environments: {
      ssr: {
        // The workbench says when the rules run again.
        dev: {
          createEnvironment: (name, config) =>
            createRunnableDevEnvironment(name, config, { runnerOptions: { hmr: false } }),
        },
      },
    },
  };
}
