export type { ReplayedGame } from "./game.ts";
export { Replays } from "./replays.ts";
