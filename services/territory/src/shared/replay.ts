import { SIMULATIONS } from "./games.ts";
import { isWellFormed, MAX_INPUT_BYTES, readInputs } from "./inputs.ts";
import { type Run, step } from "./run.ts";
import { type Score, scoreOf } from "./scoring.ts";
import { type Setup, toMs } from "./setup.ts";

export interface Outcome {
  readonly passed: boolean;
  /** After a failure, what had been gathered. */
  readonly score: Score;
  readonly ticks: number;
  readonly playedMs: number;
  readonly done: number;
  readonly goal: number;
  readonly mistakes: number;
  readonly bestCombo: number;
}

export type InputProblem = "too_large" | "malformed" | "past_the_end";

export function outcomeOf(setup: Setup, run: Run): Outcome {
  const { tick, done, mistakes, bestCombo } = run;
  const passed = run.ending === "passed";
  const score = scoreOf(run, setup.difficulty);
  return { passed, score, ticks: tick, playedMs: toMs(tick), done, goal: run.rules.goal, mistakes, bestCombo };
}

/** Plays recorded inputs again. Those that stop before the end are a run given up, which fails. */
export function replay(setup: Setup, inputs: Uint8Array): Outcome | { readonly problem: InputProblem } {
  if (inputs.length > MAX_INPUT_BYTES) return { problem: "too_large" };
  if (!isWellFormed(inputs)) return { problem: "malformed" };
  const simulation = SIMULATIONS[setup.game];
  const run = simulation.start(setup);
  for (const input of readInputs(inputs)) {
    if (run.ending) return { problem: "past_the_end" };
    step(simulation, run, input);
  }
  return outcomeOf(setup, run);
}
