export type { BoardProps } from "./board.ts";
export { matchScreens } from "./screens.tsx";
export { Seats } from "./seats.tsx";
