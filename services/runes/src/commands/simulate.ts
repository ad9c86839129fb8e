import {
  type Cli,
  counted,
  examples,
  Option,
  type SimulationOptions,
  simulation,
  startCpuClock,
  table,
  wholeNumber,
} from "@orrery/cli";
import { MapKind, Settings } from "@orrery/protocol/runes/v1/arena";
import { Random } from "@orrery/rules";
import { SEATS, SIZE } from "../rules/settings.ts";
import { playMatch, type Setup, STRATEGIES } from "../rules/simulation.ts";
import { type Figures, Tally } from "../rules/tally.ts";
import { loadSpellBook } from "../seeds/spell-book.ts";
import { UPDATE_BUDGET_BYTES, updateSizes } from "./update-sizes.ts";

const MAX_GAMES = 100_000;
const MAPS = new Map(
  Object.entries(MapKind)
    .filter(([, kind]) => kind !== MapKind.UNSPECIFIED)
    .map(([name, kind]) => [name.toLowerCase(), kind]),
);

interface Options extends SimulationOptions {
  readonly players: number;
  readonly level: Setup["level"];
  readonly against?: Setup["against"];
  readonly map?: string;
  readonly size?: number;
  readonly spells?: string;
  readonly updates?: boolean;
}

export function registerSimulate(cli: Cli): void {
  simulation(cli, {
    name: "runes",
    description: "Let bots play Runes",
    games: { help: "how many matches to play", byDefault: 100, most: MAX_GAMES },
  })
    .option("--players <n>", "seats in each match", wholeNumber(SEATS.min, SEATS.max), SEATS.min)
    .addOption(
      new Option("--level <bot>", "who takes the first seat").choices(Object.keys(STRATEGIES)).default("adept"),
    )
    .addOption(new Option("--against <bot>", "who takes the others, if not the same").choices(Object.keys(STRATEGIES)))
    .addOption(new Option("--map <name>", "one map instead of a draw for each match").choices([...MAPS.keys()]))
    .option("--size <n>", "cells to a side", wholeNumber(SIZE.min, SIZE.max))
    .option("--spells <file>", "a spell book to try instead of the one in seeds/runes")
    .option("--updates", "also measure the bytes that each turn sends to a player")
    .addHelpText(
      "after",
      examples("simulate runes --games 500 --seed 7 --players 4", "simulate runes --level archmage --against adept"),
    )
    .action((options: Options) => simulate(cli, options));
}

async function simulate(cli: Cli, options: Options): Promise<void> {
  const { games, players, level, against = level } = options;
  const settings = Settings.create({ map: MAPS.get(options.map ?? ""), size: options.size });
  const setup = { book: await loadSpellBook(options.spells), players, level, against, settings };
  const tally = new Tally(players);
  const sizes: number[] = [];
  const cpuSeconds = startCpuClock();
  for (let game = 0; game < games; game++) {
    const turns = [...playMatch(setup, new Random(options.seed).fork(game))];
    tally.count(turns);
    if (options.updates) sizes.push(...updateSizes(turns));
    cli.progress("Playing", game + 1, games);
  }
  const perSecond = Math.round(games / cpuSeconds());
  const figures = { ...tally.figures(), ...(options.updates && { updates: summarise(sizes) }) };
  cli.print(figures, describe(figures, setup));
  // On standard error, so that a seed always prints the same result.
  cli.note(`${perSecond} matches per second of CPU time`);
}

interface Updates {
  readonly medianBytes: number;
  readonly largestBytes: number;
  readonly shareUnder2kB: number;
}

function summarise(sizes: readonly number[]): Updates {
  const sorted = sizes.toSorted((one, other) => one - other);
  return {
    medianBytes: sorted[Math.floor(sorted.length / 2)] ?? 0,
    largestBytes: sorted.at(-1) ?? 0,
    shareUnder2kB: sorted.filter((size) => size < UPDATE_BUDGET_BYTES).length / sorted.length,
  };
}

function describe(figures: Figures & { updates?: Updates }, { level, against }: Setup): string {
  const { games, updates } = figures;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const ofGames = (count: number): string => `${count} (${percent(count / games)})`;
  return table([
    ["Finished", `${figures.finished} of ${counted(games, "match", "matches")}`],
    ...figures.wins.map((wins, seat) => [`Seat ${seat} (${seat === 0 ? level : against}) won`, ofGames(wins)]),
    ["Drawn", ofGames(figures.draws)],
    ["Turns", `${figures.meanTurns.toFixed(1)} on average, ${figures.longestTurns} at most`],
    ["Seat 0's commonest first spell", percent(figures.commonestOpening)],
    ["Spells that merged", percent(figures.mergingShare)],
    ["Rune damage from merges", percent(figures.mergeDamageShare)],
    ...(updates
      ? [
          [
            "A turn's update",
            `median ${updates.medianBytes} B, largest ${updates.largestBytes} B, ${percent(updates.shareUnder2kB)} under 2 kB`,
          ],
        ]
      : []),
  ]);
}
