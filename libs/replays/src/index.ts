export type { ReplayedGame } from "./game.ts";
export { type ReplayHandlers, Replays } from "./replays.ts";
export { replayEvents } from "./withdrawals.ts";
