import type { Cli } from "@orrery/cli";
import { registerImportCards } from "./commands/import-cards.ts";
import { registerRulesDamage } from "./commands/rules-damage.ts";
import { registerSimulate } from "./commands/simulate.ts";

export function register(cli: Cli): void {
  registerSimulate(cli);
  registerRulesDamage(cli);
  registerImportCards(cli);
}
