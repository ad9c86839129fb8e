import type { Board } from "./board.ts";
import type { Syllabus } from "./syllabus.ts";

/** The current edition of a world, ready to play. */
export interface World {
  readonly worldId: string;
  readonly builtIn: boolean;
  readonly board: Board;
  readonly bankHash: string;
  readonly syllabus: Syllabus;
}
