import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { BUILT, HOME, projectConfig } from "@orrery/local/project";
import type { Plugin } from "vite";
import { FRONT_END_SOURCES } from "../games.ts";
import type { Site } from "./listener.ts";
import { startVite } from "./vite.ts";

/** Leaves a token where the SDK keeps one, so that nobody has to type a name into each frame. */
const signIn: Plugin = {
  name: "orrery:sign-in",
  transformIndexHtml: () => [{ tag: "script", children: `localStorage.setItem("orrery.token", '"workbench"');` }],
};

/** A project's own pages: from their sources if Vite builds them, and otherwise as they were last built. */
export async function startFrontEnd(
  report: (error: unknown) => void,
): Promise<(Site & { close(): Promise<void> }) | undefined> {
  const { folder, build = "" } = projectConfig()?.frontEnd ?? {};
  if (folder === undefined) return undefined;
  const hasViteConfig = ["ts", "js", "mts", "mjs"].some((type) =>
    existsSync(`${FRONT_END_SOURCES}/vite.config.${type}`),
  );
  const isVite = existsSync(join(FRONT_END_SOURCES, "index.html")) && (hasViteConfig || /\bvite\b/.test(build));
  const root = isVite ? FRONT_END_SOURCES : join(HOME, folder);
  const cacheDir = join(BUILT, "workbench/front-end");
  const { vite, upgrade } = await startVite(
    { root, cacheDir, plugins: [signIn], ...(!isVite && { configFile: false }) },
    report,
  );
  const refuse = (response: Parameters<Site["request"]>[1], why: string): void =>
    void response.writeHead(404, { "content-type": "text/plain" }).end(why);
  return {
    upgrade,
    close: () => vite.close(),
    request(request, response) {
      // Its own settings may pass these on to a real installation.
      if (request.url?.startsWith("/api/")) refuse(response, "The workbench answers on the socket only.");
      else if (existsSync(join(root, "index.html"))) vite.middlewares(request, response);
      else refuse(response, `Build the front end, and reload: ${relative(HOME, root)} has no index.html.`);
    },
  };
}
