import { defineGame } from "#kit";
import { text } from "./text.ts";
import art from "./tile.svg";

// This file is part of the first screen, so the rest is loaded when it is needed.
const load = async () => (await import("./screens.ts")).screens;

export default defineGame({
  tile: { order: 100, art, text },
  screens: {
    "/quayside/match/:matchId": async () => (await load()).match,
    "/quayside/replay/:id": async () => (await load()).replay,
  },
  rules: () => import("./rules-page.tsx"),
  room: {
    match: (matchId) => `/quayside/match/${matchId}`,
    settings: async () => (await load()).settings,
    turn: async () => (await load()).turn,
  },
  replay: (id) => `/quayside/replay/${id}`,
  records: () => import("./records.ts"),
  reasons: text,
});
