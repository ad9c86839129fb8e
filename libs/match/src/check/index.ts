export { type CheckOptions, checkGame, type Report } from "./check-game.ts";
export type { Fault } from "./fault.ts";
export { type GameFiles, gameFiles, type ImportFile, type LoadedGame, loadGame } from "./load.ts";
export { purely } from "./purely.ts";
export { RECORDING_FILE, type Recording, readRecording } from "./recording.ts";
export { viewProblem } from "./view-problem.ts";
