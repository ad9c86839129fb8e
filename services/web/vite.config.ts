import { join } from "node:path";
import { BUILT, findWorkspaces, PROJECT, projectConfig } from "@orrery/local/project";
import { brand, identityOf, MANIFEST_ICONS } from "@orrery/ui/brand";
import { gamePlugins } from "@orrery/ui/games";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { BUILD_TARGET } from "./build/browsers.ts";
import { precompress } from "./build/precompress.ts";
import { PUSH_WORKER, pushWorker } from "./build/push-worker.ts";

const { name, description = "", languages, colours } = identityOf(projectConfig());
const gateway = process.env.ORRERY_URL ?? "http://localhost:8080";

export default defineConfig({
  root: `${import.meta.dirname}/client`,
  // One build works under any path: the web service puts that into the page.
  base: "./",
  // The package's own folder may be read-only.
  cacheDir: join(BUILT, "vite"),
  // Pictures stay files, so that they weigh nothing on the first screen's script.
  build: {
    outDir: PROJECT ? join(BUILT, "web") : "../dist",
    emptyOutDir: true,
    target: BUILD_TARGET,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  oxc: { jsx: { importSource: "preact" } },
  server: { proxy: { "/socket": { target: gateway, ws: true }, "/api": { target: gateway } } },
  plugins: [
    brand(),
    gamePlugins(findWorkspaces()),
    pushWorker(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name,
        short_name: name,
        description,
        lang: languages[0],
        theme_color: colours.background,
        background_color: colours.background,
        icons: MANIFEST_ICONS,
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        navigateFallbackDenylist: [/\/(api\/orrery\.|(socket|healthz|readyz|status)$)/],
        // So that a first visit, too, can open its other screens offline.
        clientsClaim: true,
        importScripts: [PUSH_WORKER],
        inlineWorkboxRuntime: true,
      },
    }),
    precompress(),
  ],
});
