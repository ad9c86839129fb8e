export { type GameFiles, gameFiles, type ImportFile, type LoadedGame, loadGame } from "./load.ts";
