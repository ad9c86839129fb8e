import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type Plugin, transformWithOxc } from "vite";

export const PUSH_WORKER = "push-worker.js";

/** Writes the script that the service worker imports. The two share one scope, so its names go inside a function. */
export function pushWorker(): Plugin {
  return {
    name: "orrery:push-worker",
    apply: "build",
    async generateBundle() {
      const file = fileURLToPath(new URL("../client/push-worker.ts", import.meta.url));
      const { code } = await transformWithOxc(`(() => {\n${await readFile(file, "utf8")}\n})();`, file);
      this.emitFile({ type: "asset", fileName: PUSH_WORKER, source: code });
    },
  };
}
