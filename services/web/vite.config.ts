import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { installedGames } from "./build/installed-games.ts";
import { precompress } from "./build/precompress.ts";

const NIGHT = "#080c20";
const gateway = process.env.ORRERY_URL ?? "http://localhost:8080";

export default defineConfig({
  root: `${import.meta.dirname}/client`,
  // One build works under any path: the web service puts that into the page.
  base: "./",
  // Pictures stay files, so that they weigh nothing on the first screen's script.
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  oxc: { jsx: { importSource: "preact" } },
  server: { proxy: { "/socket": { target: gateway, ws: true }, "/api": { target: gateway } } },
  plugins: [
    installedGames(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Orrery",
        short_name: "Orrery",
        description: "Games of wit and secrets under a night sky",
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        navigateFallbackDenylist: [/\/(api\/orrery\.|(socket|healthz|readyz|status)$)/],
        // So that a first visit, too, can open its other screens offline.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    precompress(),
  ],
});
