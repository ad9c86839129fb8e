export { masteryScore, type Terms, terms } from "./games.ts";
export { FULL_TILT, type Input, MAX_INPUT_BYTES, Recorder, readInputs } from "./inputs.ts";
export { type InputProblem, type Outcome, outcomeOf, replay } from "./replay.ts";
export { type Ending, type Happening, MOST_MISTAKES, type Point, type Run, type Simulation, step } from "./run.ts";
export type { Score } from "./scoring.ts";
export { clamp, GAMES, type Game, RULES_VERSION, type Setup, setupFrom, TICKS_PER_SECOND, TOP_LEVEL } from "./setup.ts";
export { isOnBeat, TWISTS } from "./twists.ts";
