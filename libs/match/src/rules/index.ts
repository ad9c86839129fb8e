export type { Game, Viewer } from "./game.ts";
export { Trial } from "./trial.ts";
