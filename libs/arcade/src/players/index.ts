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

type Player = (run: Run) => Input;

/** They use only what the screen shows, and only inputs that a keyboard can give. */
const SKILLED = { maze: mazePlayer, sentinel: sentinelPlayer, collector: collectorPlayer } as Record<
  Game,
  () => Player
>;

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

function newPlayer({ game, seed }: Setup, style: Style): Player {
  if (style === "skilled") return SKILLED[game]();
  return style === "random" ? randomPlayer(new Random(seed).fork("player")) : () => AT_REST;
}

/** The recording of a whole run. */
export function scriptedInputs(setup: Setup, style: Style): Uint8Array {
  const simulation = SIMULATIONS[setup.game];
  const run = simulation.start(setup);
  const player = newPlayer(setup, style);
  const recorder = new Recorder();
  while (!run.ending) {
    const input = player(run);
    recorder.add(input);
    step(simulation, run, input);
  }
  return recorder.bytes();
}
