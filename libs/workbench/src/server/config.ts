import { join } from "node:path";
import { BUILT, type Workspace } from "@orrery/local/project";
import { brand } from "@orrery/ui/brand";
import { gamePlugins } from "@orrery/ui/games";
import { createRunnableDevEnvironment, type InlineConfig } from "vite";
import { CLIENT } from "./pages.ts";

/** For the page, the frames and the rules. */
export function workbenchConfig(games: readonly Workspace[], chosen: () => Workspace): InlineConfig & { root: string } {
  return {
    configFile: false,
    appType: "custom",
    root: CLIENT,
    cacheDir: join(BUILT, "workbench/vite"),
    plugins: [brand(), gamePlugins(games, () => [chosen()])],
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
