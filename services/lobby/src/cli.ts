import type { Cli } from "@orrery/cli";
import { registerSimulate } from "./commands/simulate.ts";

export function register(cli: Cli): void {
  registerSimulate(cli);
}
