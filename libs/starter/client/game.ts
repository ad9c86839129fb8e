import { defineGame } from "#kit";
import { text } from "./text.ts";
import art from "./tile.svg";

// This file is part of the first screen, so the rest is loaded when it is needed.
const load = async () => (await import("./screens.ts")).screens;

export default defineGame({
  tile: { order: 100, art, text },
  screens: {
    "/starter/match/:matchId": async () => (await load()).match,
    "/starter/replay/:id": async () => (await load()).replay,
  },
  rules: async () => (await load()).rules,
  room: {
    match: (matchId) => `/starter/match/${matchId}`,
    settings: async () => (await load()).settings,
    turn: async () => (await load()).turn,
  },
  replay: (id) => `/starter/replay/${id}`,
  reasons: text,
});
