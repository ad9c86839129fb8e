import { defineGame } from "#kit";
import art from "./art/tile.svg";
import { reasons, text } from "./titles.ts";

export default defineGame({
  tile: { order: 40, art, text },
  screens: {
    "/territory": () => import("./worlds-screen.tsx"),
    "/territory/:worldId": () => import("./world-screen.tsx"),
  },
  rules: () => import("./rules-page.tsx"),
  reasons,
});
