import type { Cli } from "@orrery/cli";
import { registerImports } from "./commands/register-imports.ts";
import { registerSimulate } from "./commands/register-simulate.ts";
import { registerWorlds } from "./commands/register-worlds.ts";

/** Each command loads its own code, so that no other waits for H3 to start. */
export function register(cli: Cli): void {
  registerSimulate(cli);
  registerImports(cli);
  registerWorlds(cli);
}
