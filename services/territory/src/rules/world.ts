import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import type { Board } from "./board.ts";
import type { Layout } from "./layout.ts";
import type { Syllabus } from "./syllabus.ts";

/** One edition of a world, ready to play. */
export interface World {
  readonly worldId: string;
  readonly builtIn: boolean;
  /** An organiser's trial, which pays nothing and tells no other service. */
  readonly preview: boolean;
  readonly edition: EditionRef;
  readonly board: Board;
  readonly layout: Layout;
  readonly syllabus: Syllabus;
}

/** What is played in a world, whoever's it is. */
export type Stage = Pick<World, "board" | "layout" | "syllabus">;
