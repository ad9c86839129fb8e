import {
  type Cli,
  counted,
  examples,
  Failure,
  Option,
  type SimulationOptions,
  simulation,
  table,
  wholeNumber,
} from "@orrery/cli";
import { MAX_SEATS, MIN_SEATS } from "../rules/index.ts";
import { DEFAULT_PRESET } from "../rules/table/settings.ts";
import { loadPresets, PRESET_NAMES } from "../seeds/presets.ts";
import { simulate } from "./simulation/simulate.ts";
import type { Summary } from "./simulation/statistics.ts";

/** Hours of work, so more is a slip of the finger. */
const MAX_GAMES = 1_000_000;

interface Options extends SimulationOptions {
  readonly players: number;
  readonly preset: string;
  readonly allPresets?: boolean;
}

export function registerSimulate(cli: Cli): void {
  simulation(cli, {
    name: "deduction",
    description: "Let bots play Lycantyr, checking its invariants after every move",
    games: { help: "how many games to play", byDefault: 1000, most: MAX_GAMES },
  })
    .option("--players <number>", "seats at the table", wholeNumber(MIN_SEATS, MAX_SEATS), 12)
    .addOption(new Option("--preset <name>", "the deck and house rules").choices(PRESET_NAMES).default(DEFAULT_PRESET))
    .addOption(new Option("--all-presets", "play every preset of every size in turn").conflicts(["players", "preset"]))
    .addHelpText("after", examples("simulate deduction --games 2000 --seed 1 --players 8 --preset first-game"))
    .action((options: Options) => run(cli, options));
}

function run(cli: Cli, { games, seed, players, preset, allPresets }: Options): void {
  const presets = loadPresets().filter(({ name, seats }) => allPresets || (name === preset && seats === players));
  const summary = simulate({ presets, games, seed, onGame: (played) => cli.progress("Playing", played, games) });
  if (summary.finished < games) throw new Failure(`${counted(games - summary.finished, "game")} never ended.`);
  cli.print(summary, describe(summary));
}

function describe({ games, wins, draws, medianDay, gentleFirstNights, firstLynches }: Summary): string {
  const row = (label: string, count: number, of = games): string[] => [
    label,
    `${((100 * count) / Math.max(1, of)).toFixed(1)}%`,
  ];
  const rows = table([
    row("Village wins", wins.village),
    row("Wolves win", wins.wolves),
    row("Sect wins", wins.sect),
    row("Draws", draws),
    row("At most two die in night 1", gentleFirstNights),
    row("First lynches settled in one round", firstLynches.inOneRound, firstLynches.held),
    ["Last day of the median game", medianDay],
  ]);
  return `${counted(games, "game")} played to the end, and no invariant broke.\n${rows}`;
}
