import { defineGame } from "#kit";
import art from "./art/tile.svg";
import { reasons, text } from "./titles.ts";

export default defineGame({
  tile: { order: 30, art, text },
  screens: {
    "/runes": () => import("./home-screen.tsx"),
    "/runes/match/:matchId": () => import("./match-screen.tsx"),
    "/runes/sandbox": () => import("./sandbox-screen.tsx"),
    "/runes/tutorial": () => import("./tutorial/tutorial-screen.tsx"),
    "/runes/puzzles": () => import("./puzzles/list-screen.tsx"),
    "/runes/puzzles/:id": () => import("./puzzles/puzzle-screen.tsx"),
    "/runes/codex": () => import("./codex/codex-screen.tsx"),
    "/runes/replay/:id": () => import("./replay/replay-screen.tsx"),
  },
  replay: (id) => `/runes/replay/${id}`,
  rules: () => import("./rules-page.tsx"),
  room: {
    match: (matchId) => `/runes/match/${matchId}`,
    settings: () => import("./room-settings.tsx"),
    turn: () => import("./turn.ts"),
  },
  records: () => import("./records.ts"),
  reasons,
});
