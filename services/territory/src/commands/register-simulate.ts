import { type Cli, examples, Option, simulation } from "@orrery/cli";

const MAX_GAMES = 10_000;

export function registerSimulate(cli: Cli): void {
  simulation(cli, {
    name: "arcade",
    description: "Let skilled, idle and random players try the Territory mini-games",
    games: { help: "seeds for each game, player, difficulty and level", byDefault: 20, most: MAX_GAMES },
  })
    .addOption(new Option("--only <game>", "one mini-game instead of all").choices(["maze", "sentinel", "collector"]))
    .addHelpText("after", examples("simulate arcade", "simulate arcade --games 1000 --only maze"))
    .action(async (options) => (await import("./simulate-arcade.ts")).simulateArcade(cli, options));
}
