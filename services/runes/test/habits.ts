import type { Habits } from "@orrery/e2e/bench/players/habits.ts";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";

export const habits: Habits = { watches: [[Runes, "getCodex"]] };
