import type { Habits } from "@orrery/e2e/bench/players/habits.ts";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";

export const habits: Habits = { watches: [[Wallet, "getAllowance"]] };
