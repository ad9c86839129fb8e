import type { ScreenLoader } from "#kit/game.ts";

export const consoleScreens: [string, ScreenLoader][] = [
  ["/console", () => import("./health-screen.tsx")],
  ["/console/players", () => import("./players-screen.tsx")],
  ["/console/players/:playerId", () => import("./player-screen.tsx")],
  ["/console/reports", () => import("./reports-screen.tsx")],
  ["/console/matches", () => import("./matches-screen.tsx")],
  ["/console/stream", () => import("./stream-screen.tsx")],
  ["/console/log", () => import("./log-screen.tsx")],
];
