import { type Cli, examples, Option, wholeNumber } from "@orrery/cli";

const MAX_GAMES = 10_000;

export function registerSimulate(cli: Cli): void {
  cli
    .group("simulate")
    .command("arcade")
    .description("Let skilled, idle and random players try the territory mini-games")
    .option("--games <n>", "seeds for each game, player, difficulty and level", wholeNumber(1, MAX_GAMES), 20)
    .option("--seed <text>", "the same seed gives the same runs", "1")
    .addOption(new Option("--only <game>", "one mini-game instead of all").choices(["maze", "sentinel", "collector"]))
    .addHelpText("after", examples("simulate arcade", "simulate arcade --games 1000 --only maze"))
    .action(async (options) => (await import("./simulate-arcade.ts")).simulateArcade(cli, options));
}
