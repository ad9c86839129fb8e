import type { Point, Run, Setup, Simulation } from "../../../src/shared/index.ts";
import type { Brush } from "./brush.ts";

export type Cue = "go" | "turning" | "freeze" | "caught" | "leviathan" | "wave" | "hidden" | "again" | "orbs";

/** How one game looks. */
export interface View<State extends Run = Run> {
  readonly simulation: Simulation<State>;
  /** What it draws with, to load before the start. */
  readonly pictures: readonly string[];
  draw(brush: Brush, run: State, setup: Setup): void;
  /** Where a place of the simulation is on the field. */
  project(run: State, place: Point): Point;
  /** A word for the moment, shown at the top of the field. */
  cue?(run: State): Cue | undefined;
  /** How near the special is to ready, from 0 to 1, in a game that has one. */
  charge?(run: State): number;
}
