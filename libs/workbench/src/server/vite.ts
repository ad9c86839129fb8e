import { globSync } from "node:fs";
import { Server } from "node:http";
import { join } from "node:path";
import { CHECKOUT, HOME } from "@orrery/local/project";
import { createLogger, createServer, type InlineConfig, type Logger, mergeConfig, type ViteDevServer } from "vite";
import type { Site } from "./listener.ts";

const OUR_LIBRARIES = globSync("*", { cwd: join(CHECKOUT, "libs") }).map((name) => `@orrery/${name}`);
const THEIR_IMPORTS = ["preact", "@preact/signals", "@bufbuild/protobuf", "idb-keyval", "uqr"];
/** An editor empties a file before it fills it. */
const WHOLE_SAVES = { stabilityThreshold: 30, pollInterval: 10 };
/** Not the whole of a project, which has its data folder and its .env. */
const SERVED = [
  ...["libs", "node_modules"].map((name) => join(CHECKOUT, name)),
  ...["services", "seeds", "node_modules", ".orrery"].map((name) => join(HOME, name)),
];

export interface Compiler {
  readonly vite: ViteDevServer;
  /** For the sockets over which Vite's pages hear of a save. */
  readonly upgrade: Site["upgrade"];
}

function loggerFor(report: (error: unknown) => void): Logger {
  const logger = createLogger("warn", { allowClearScreen: false });
  return {
    ...logger,
    error: (message, options) => (options?.error ? report(options.error) : logger.error(message)),
    // The package leaves out its libraries' source maps.
    warn: (message, options) => void (message.includes("Failed to load source map") || logger.warn(message, options)),
  };
}

/** A Vite that has no port of its own, so that every request passes the workbench's guard. */
export async function startVite(
  config: InlineConfig & { root: string },
  report: (error: unknown) => void,
): Promise<Compiler> {
  const sockets = new Server();
  const own: InlineConfig = {
    base: "/",
    customLogger: loggerFor(report),
    // Bundled, they would be a second copy beside the one that Orrery's screens import by path.
    optimizeDeps: { exclude: ["orrery", ...OUR_LIBRARIES, ...THEIR_IMPORTS] },
    server: {
      middlewareMode: true,
      cors: false,
      ws: { server: sockets },
      hmr: { overlay: false },
      forwardConsole: false,
      watch: { awaitWriteFinish: WHOLE_SAVES },
      fs: { allow: [config.root, ...SERVED] },
    },
  };
  const vite = await createServer(mergeConfig(config, own));
  return { vite, upgrade: (...connection) => void sockets.emit("upgrade", ...connection) };
}
