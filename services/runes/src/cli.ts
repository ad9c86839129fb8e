import type { Cli } from "@orrery/cli";
import { registerCombine } from "./commands/combine.ts";
import { registerSimulate } from "./commands/simulate.ts";

export function register(cli: Cli): void {
  registerCombine(cli);
  registerSimulate(cli);
}
