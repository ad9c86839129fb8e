export { DX, DY, type Layout } from "./layout.ts";
export { compassWay, maze } from "./maze.ts";
export type { MazeRun, Spirit } from "./state.ts";
export { floodedRows, HOP_TICKS } from "./twists.ts";
export { CELL, centreOf, placeOf } from "./walker.ts";
