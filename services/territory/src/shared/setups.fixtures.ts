import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { AT_REST, FULL_TILT, type Input } from "./inputs.ts";
import { type Run, type Simulation, step } from "./run.ts";
import type { Game, Setup } from "./setup.ts";

export const UP: Input = { ...AT_REST, y: -FULL_TILT };
export const RIGHT: Input = { ...AT_REST, x: FULL_TILT };

export function setupOf(game: Game, changes: Partial<Setup> = {}): Setup {
  return { game, seed: "vesper", difficulty: Difficulty.NORMAL, level: 1, compass: false, ...changes };
}

export function hold<State extends Run>(simulation: Simulation<State>, run: State, input: Input, ticks = 1): void {
  for (let tick = 0; tick < ticks && !run.ending; tick++) step(simulation, run, input);
}
