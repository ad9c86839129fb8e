import { Random } from "@orrery/rules";
import { SIMULATIONS } from "../games.ts";
import { AT_REST, FULL_TILT, type Input, Recorder } from "../inputs.ts";
import { type Run, step } from "../run.ts";
import type { Game, Setup } from "../setup.ts";
import { collectorPlayer } from "./collector-player.ts";
import { mazePlayer } from "./maze-player.ts";
import { sentinelPlayer } from "./sentinel-player.ts";

export const STYLES = ["skilled", "idle", "random"] as const;
export type Style = (typeof STYLES)[number];

export type Player = (run: Run) => Input;

/** They use only what the screen shows, and only inputs that a keyboard can give. */
const SKILLED = { maze: mazePlayer, sentinel: sentinelPlayer, collector: collectorPlayer };

/** How far ahead a skilled player looks, on each of its tries. */
export const FORESIGHTS = [7, 5, 9, 6, 8] as const;

export const skilledPlayer = (game: Game, foresight: number): Player => SKILLED[game](foresight) as Player;

/** Holds each input for up to half a second: a new one at each tick would only tremble on the spot. */
function randomPlayer(random: Random): Player {
  let held = AT_REST;
  let ticksLeft = 0;
  const lean = (): number => random.between(-FULL_TILT, FULL_TILT);
  return () => {
    if (--ticksLeft > 0) return held;
    ticksLeft = random.between(1, 30);
    held = { x: lean(), y: lean(), special: random.below(10) === 0 };
    return held;
  };
}

export interface Performance {
  readonly inputs: Uint8Array;
  readonly passed: boolean;
}

export function perform(setup: Setup, player: Player): Performance {
  const simulation = SIMULATIONS[setup.game];
  const run = simulation.start(setup);
  const recorder = new Recorder();
  while (!run.ending) {
    const input = player(run);
    recorder.add(input);
    step(simulation, run, input);
  }
  return { inputs: recorder.bytes(), passed: run.ending === "passed" };
}

/** A skilled player that loses tries the same seed again, with another foresight. The others have one try. */
export function scriptedTries(setup: Setup, style: Style): Performance[] {
  if (style === "idle") return [perform(setup, () => AT_REST)];
  if (style === "random") return [perform(setup, randomPlayer(new Random(setup.seed).fork("player")))];
  const tries: Performance[] = [];
  for (const foresight of FORESIGHTS) {
    if (!tries.at(-1)?.passed) tries.push(perform(setup, skilledPlayer(setup.game, foresight)));
  }
  return tries;
}

/** The recording of a whole run: the player's last try. */
export function scriptedInputs(setup: Setup, style: Style): Uint8Array {
  return (scriptedTries(setup, style).at(-1) as Performance).inputs;
}
