import type { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { summarise } from "./deck.ts";

/** What a room shows of a table to all but the host who set it. */
export function publicSettings({ preset, deck, houseRules, timers }: TableSettings): TableSettings {
  return { preset, houseRules, timers, deck: [], deckSummary: deck.length > 0 ? summarise(deck) : undefined };
}
