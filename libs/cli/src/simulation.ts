import type { Command } from "commander";
import type { Cli } from "./cli.ts";
import { wholeNumber } from "./numbers.ts";

interface Simulation {
  readonly name: string;
  readonly description: string;
  readonly games: { readonly help: string; readonly byDefault: number; readonly most: number };
  readonly defaultSeed?: string;
}

/** What the action of every simulation is given, beside its own options. */
export interface SimulationOptions {
  readonly games: number;
  readonly seed: string;
}

/** Adds `orrery simulate <name>`, with `--games` and `--seed`. */
export function simulation(cli: Cli, { name, description, games, defaultSeed = "1" }: Simulation): Command {
  return cli
    .group("simulate")
    .command(name)
    .description(description)
    .option("--games <n>", games.help, wholeNumber(1, games.most), games.byDefault)
    .option("--seed <text>", "the same seed plays the same games", defaultSeed);
}

/** Gives a clock of the CPU seconds that this process uses from now on. */
export function startCpuClock(): () => number {
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  };
}
