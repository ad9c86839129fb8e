import {
  type Cli,
  counted,
  examples,
  Failure,
  Option,
  resolveTyped,
  type SimulationOptions,
  simulation,
  startCpuClock,
  table,
  wholeNumber,
} from "@orrery/cli";
import type { Score, Simulation } from "../rules/bot/simulate.ts";
import { BOT_STYLES, type BotStyle } from "../rules/bot/styles.ts";

const MAX_GAMES = 1_000_000;

interface Options extends SimulationOptions {
  readonly bot: BotStyle;
  readonly difficulty: number;
  readonly locked?: boolean;
  readonly content?: string;
}

function rate({ games, wins }: Score): string {
  return `${((100 * wins) / games).toFixed(1)}%`;
}

function section(title: string, scores: Record<string, Score>): string {
  const best = Object.entries(scores).toSorted(([, one], [, other]) => other.wins / other.games - one.wins / one.games);
  return table([[title, "Runs", "Won"], ...best.map(([key, score]) => [key, score.games, rate(score)])]);
}

function report(result: Simulation, runsPerSecond: number): string {
  return [
    section("Card", result.byCard),
    section("Relic", result.byRelic),
    section("Formation", result.byFormation),
    section("Archetype", result.byArchetype),
    section("Starting pair", result.byPair),
    `The bot won ${rate({ games: result.games, wins: result.wins.player })} of ${counted(result.games, "run")}, at ${runsPerSecond} a second.`,
  ].join("\n\n");
}

async function run(
  cli: Cli,
  { games, seed, bot, difficulty, locked = false, content: folder }: Options,
): Promise<void> {
  // Loaded here, so that other commands do not wait for the rules.
  const [{ loadContent }, { simulate }] = await Promise.all([
    import("../seeds/load.ts"),
    import("../rules/bot/simulate.ts"),
  ]);
  const content = loadContent(folder && resolveTyped(folder));
  if (difficulty > content.difficulties.length)
    throw new Failure(`The difficulties go from 1 to ${content.difficulties.length}.`);
  const cpuSeconds = startCpuClock();
  const result = simulate(content, {
    games,
    seed,
    style: bot,
    difficulty,
    locked,
    onGame: (done) => cli.progress("Playing", done, games),
  });
  cli.print(result, report(result, Math.round(games / cpuSeconds())));
}

export function registerSimulate(cli: Cli): void {
  simulation(cli, {
    name: "battle",
    description: "Play whole runs of Card Battle, and report win rates by starting pair and by card",
    games: { help: "how many runs; the 15 starting pairs take turns", byDefault: 150, most: MAX_GAMES },
    defaultSeed: "orrery",
  })
    .addOption(new Option("--bot <style>", "how the bot plays").choices(BOT_STYLES).default("competent"))
    .option("--difficulty <level>", "from 1 to 5", wholeNumber(1), 1)
    .option("--locked", "offer only the cards that a new player has")
    .option("--content <folder>", "a copy of seeds/battle to check and play instead")
    .addHelpText("after", examples("simulate battle --games 600 --seed 1", "simulate battle --bot star-blind --json"))
    .action((options: Options) => run(cli, options));
}
