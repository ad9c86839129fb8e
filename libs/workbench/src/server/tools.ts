import { GAMES_MODULE } from "@orrery/ui/games";
import type { DevEnvironment, RunnableDevEnvironment, ViteDevServer } from "vite";
import type { Tools } from "../bench.ts";
import { loadRules } from "./load-rules.ts";

function invalidate({ moduleGraph }: DevEnvironment, isStale: (id: string) => boolean): void {
  for (const [id, module] of moduleGraph.idToModuleMap) if (isStale(id)) moduleGraph.invalidateModule(module);
}

export function toolsOf(vite: ViteDevServer, generateContracts: Tools["generateContracts"]): Tools {
  const { client, ssr } = vite.environments;
  return {
    async generateContracts(game) {
      await generateContracts(game);
      // The rules are loaded before Vite's watcher has seen these files.
      invalidate(ssr, (id) => id.includes(`/generated/orrery/${game}/`));
    },
    loadRules: (game) => loadRules(ssr as RunnableDevEnvironment, game),
    forgetScreens: () => invalidate(client, (id) => id === GAMES_MODULE),
  };
}
