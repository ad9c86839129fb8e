import type { Habits } from "@orrery/e2e/bench/players/habits.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";

export const habits: Habits = { chat: Deduction };
