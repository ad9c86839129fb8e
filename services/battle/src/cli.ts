import type { Cli } from "@orrery/cli";
import { addImportCards } from "./commands/import-cards.ts";
import { addRulesDamage } from "./commands/rules-damage.ts";
import { addSimulateBattle } from "./commands/simulate-battle.ts";

export function register(cli: Cli): void {
  addSimulateBattle(cli);
  addRulesDamage(cli);
  addImportCards(cli);
}
