import { globSync } from "node:fs";
import { Server } from "node:http";
import { join } from "node:path";
import { BUILT, CHECKOUT, HOME, type Workspace } from "@orrery/local/project";
import { brand } from "@orrery/ui/brand";
import { createLogger, createServer, type InlineConfig, mergeConfig, type Plugin, type ViteDevServer } from "vite";
import type { Site } from "./listener.ts";
import { CLIENT } from "./pages.ts";

export const SCREENS = "\0virtual:screens";
/** Served as they are, so that Orrery's screens and a game's share one copy, wherever Orrery is installed. */
const SHARED = [
  "@orrery",
  "#kit",
  "preact",
  "@preact/signals",
  "@bufbuild/protobuf",
  "fossil-delta",
  "idb-keyval",
  "uqr",
];
/** An editor empties a file before it fills it. */
const WHOLE_SAVES = { stabilityThreshold: 30, pollInterval: 10 };

export interface Compiler {
  readonly vite: ViteDevServer;
  /** For the sockets over which Vite's pages hear of a save. */
  readonly upgrade: Site["upgrade"];
}

/** A Vite that has no port of its own, so that every request passes the workbench's guard. */
export async function startVite(config: InlineConfig, report: (error: unknown) => void): Promise<Compiler> {
  const sockets = new Server();
  const logger = createLogger("warn", { allowClearScreen: false });
  const own: InlineConfig = {
    customLogger: {
      ...logger,
      error: (message, options) => (options?.error ? report(options.error) : logger.error(message)),
    },
    server: {
      middlewareMode: true,
      cors: false,
      ws: { server: sockets },
      hmr: { overlay: false },
      forwardConsole: false,
      watch: { awaitWriteFinish: WHOLE_SAVES },
    },
  };
  const vite = await createServer(mergeConfig(config, own));
  return { vite, upgrade: (...connection) => void sockets.emit("upgrade", ...connection) };
}

export function screensOf({ folder }: Workspace): string | undefined {
  return globSync("client/game.{ts,js}", { cwd: folder }).map((file) => join(folder, file))[0];
}

/** For the page, the frames and the rules. */
export function workbenchConfig(chosen: () => Workspace): InlineConfig {
  const screens: Plugin = {
    name: "orrery:screens",
    resolveId: (id) => (`\0${id}` === SCREENS ? SCREENS : undefined),
    load(id) {
      if (id !== SCREENS) return undefined;
      const [file, name] = [screensOf(chosen()), chosen().name].map((text) => JSON.stringify(text));
      return `import game from ${file};\nexport default { ...game, name: ${name} };`;
    },
  };
  return {
    configFile: false,
    appType: "custom",
    root: CLIENT,
    cacheDir: join(BUILT, "workbench/vite"),
    plugins: [brand(), screens],
    oxc: { jsx: { importSource: "preact" } },
    optimizeDeps: { entries: [], exclude: SHARED },
    // A contract's code changes, and the kit's does not.
    ssr: { noExternal: ["@orrery/protocol"], external: ["@orrery/match", "@orrery/process", "@orrery/rules"] },
    server: {
      fs: { allow: [CLIENT, ...["libs", "node_modules"].map((name) => join(CHECKOUT, name)), ...ownFolders()] },
    },
  };
}

function ownFolders(): string[] {
  return ["services", "seeds", "node_modules", ".orrery"].map((name) => join(HOME, name));
}
