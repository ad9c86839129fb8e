import { type Cli, startCpuClock, table } from "@orrery/cli";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { GAMES, type Game, type Outcome, replay, type Setup, TOP_LEVEL, TWISTS } from "../shared/index.ts";
import { type Performance, type Style, scriptedTries } from "../shared/players/index.ts";

const DIFFICULTIES = { easy: Difficulty.EASY, normal: Difficulty.NORMAL, hard: Difficulty.HARD };

interface Trial {
  readonly game: Game;
  readonly player: Style;
  readonly difficulty: keyof typeof DIFFICULTIES;
  readonly level: number;
}

interface Figures extends Trial {
  readonly passed: number;
  readonly passedFirstTry: number;
  readonly meanScore: number;
  readonly meanSeconds: number;
  readonly largestInputBytes: number;
}

const PAIRINGS = [
  ["skilled", "easy"],
  ["skilled", "normal"],
  ["skilled", "hard"],
  ["idle", "normal"],
  ["random", "normal"],
] as const;

export interface Options {
  readonly games: number;
  readonly seed: string;
  readonly only?: Game;
}

export function simulateArcade(cli: Cli, { games, seed, only }: Options): void {
  const trials = (only ? [only] : GAMES).flatMap((game) =>
    PAIRINGS.flatMap(([player, difficulty]) => [1, TOP_LEVEL].map((level) => ({ game, player, difficulty, level }))),
  );
  const replaySeconds = new Map<Game, number>();
  const results = trials.map((trial, index): Figures => {
    const { game, player, level } = trial;
    const runs = Array.from({ length: games }, (_, number) => {
      cli.progress("Playing", index * games + number + 1, trials.length * games);
      const difficulty = DIFFICULTIES[trial.difficulty];
      const twist = TWISTS[number % TWISTS.length];
      const setup: Setup = { game, seed: `${seed}/${number}`, difficulty, level, compass: false, twist };
      const tries = scriptedTries(setup, player);
      return { setup, tries: tries.length, inputs: (tries.at(-1) as Performance).inputs };
    });
    const cpuSeconds = startCpuClock();
    const outcomes = runs.map(({ setup, inputs }) => replay(setup, inputs) as Outcome);
    replaySeconds.set(game, Math.max(replaySeconds.get(game) ?? 0, cpuSeconds() / games));
    const mean = (of: (outcome: Outcome) => number): number =>
      Math.round(outcomes.reduce((sum, outcome) => sum + of(outcome), 0) / games);
    return {
      ...trial,
      passed: outcomes.filter(({ passed }) => passed).length,
      passedFirstTry: outcomes.filter(({ passed }, number) => passed && runs[number]?.tries === 1).length,
      meanScore: mean(({ score }) => score.total),
      meanSeconds: mean(({ playedMs }) => playedMs / 1000),
      largestInputBytes: Math.max(...runs.map(({ inputs }) => inputs.length)),
    };
  });
  const heading = ["Game", "Player", "Difficulty", "Level", "Passed", "First try", "Score", "Seconds", "Most bytes"];
  cli.print({ games, results }, table([heading, ...results.map((figures) => Object.values(figures).map(String))]));
  // On standard error, so that a seed always prints the same result.
  for (const [game, cost] of replaySeconds) {
    cli.note(`${game}: ${(cost * 1000).toFixed(2)} ms of CPU time for a replay, in its costliest row`);
  }
}
