export type { ReplayedGame } from "./game.ts";
export { type ReplayHandler, Replays } from "./replays.ts";
