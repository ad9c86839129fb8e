import { type Cli, examples, Option, type SimulationOptions, simulation, table, wholeNumber } from "@orrery/cli";
import { Random } from "@orrery/rules";
import { FORMATS } from "../rules/queue/formats.ts";

interface Options extends SimulationOptions {
  readonly format: keyof typeof FORMATS;
  readonly players: number;
  readonly arrivals: number;
}

export function registerSimulate(cli: Cli): void {
  simulation(cli, {
    name: "queue",
    description: "Let players of hidden skill queue, play and be rated",
    games: { help: "how many matches each player gets, on average", byDefault: 40, most: 200 },
  })
    .addOption(
      new Option("--format <name>", "teams are 2 against 2, a free-for-all has 4 seats, and camps are 2 against 6")
        .choices(Object.keys(FORMATS))
        .default("duel"),
    )
    .option("--players <n>", "how many players there are", wholeNumber(10, 10_000), 1000)
    .option("--arrivals <n>", "players who join the queue in a minute", wholeNumber(1, 6000), 60)
    .addHelpText("after", examples("simulate queue", "simulate queue --format camps --arrivals 10"))
    .action((options: Options) => simulate(cli, options));
}

async function simulate(cli: Cli, { format, players, games, arrivals, seed }: Options): Promise<void> {
  // No other command should wait for OpenSkill to load.
  const { simulateQueue } = await import("../rules/queue/simulation.ts");
  const setup = { format: FORMATS[format], players, matchesEach: games, arrivalsPerMinute: arrivals };
  const figures = simulateQueue(setup, new Random(seed));
  const { medianWaitSeconds, p95WaitSeconds } = figures;
  cli.print(
    figures,
    table([
      ["Matches", `${figures.matches}, or ${figures.matchesEach.toFixed(1)} a player`],
      ["Rating and hidden skill", `rank correlation ${figures.rankCorrelation.toFixed(3)}`],
      ["Wait", `${medianWaitSeconds.toFixed(1)} s at the median, ${p95WaitSeconds.toFixed(1)} s at p95`],
      ["Ratings at a table", `${figures.medianRatingGap} apart at the median`],
    ]),
  );
}
