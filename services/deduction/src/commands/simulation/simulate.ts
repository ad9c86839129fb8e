import type { Presets } from "../../rules/index.ts";
import { brokenInvariant } from "./invariants.ts";
import { playWithBots } from "./play.ts";
import { Statistics, type Summary } from "./statistics.ts";

export interface Simulation {
  /** Played in turn. */
  readonly presets: Presets;
  readonly games: number;
  readonly seed: string;
  onGame?(played: number): void;
}

/** Checks every invariant after every decision, and throws at the first that breaks. */
export function simulate({ presets, games, seed, onGame }: Simulation): Summary {
  const statistics = new Statistics();
  for (let game = 0; game < games; game++) {
    const preset = presets[game % presets.length];
    if (!preset) throw new Error("There is no preset to play");
    const match = playWithBots(preset, `${seed}/${game}`, (before, events, after) => {
      const broken = brokenInvariant(before, events, after);
      if (broken) throw new Error(`Game ${game + 1} of seed "${seed}" broke an invariant: ${broken}`);
    });
    statistics.add(match);
    onGame?.(game + 1);
  }
  return statistics.summary();
}
