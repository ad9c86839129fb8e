import { isDeepStrictEqual } from "node:util";
import { EntryKind, WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import type { Bot } from "./bot.ts";
import { GAMES } from "./games.ts";

const AT_ONCE = 25;

/**
 * Sends every confirmed command again under its first id. A command that is in the log answers as it did, from the
 * receipt that was committed with its events. A lost one is refused by its finished match, or writes new events.
 */
export async function lostCommands(bot: Bot): Promise<string[]> {
  const lost = [];
  for (let first = 0; first < bot.confirmed.length; first += AT_ONCE) {
    const repeat = async ({ service, method, request, commandId, answer }) => {
      const again = await bot.ask(service, method, request, commandId).catch((error) => error.code);
      if (!isDeepStrictEqual(again, answer)) lost.push(`${method} ${commandId} now gives ${JSON.stringify(again)}`);
    };
    await Promise.all(bot.confirmed.slice(first, first + AT_ONCE).map(repeat));
  }
  return lost;
}

export async function ledgerOf(bot: Bot) {
  const entries = [];
  let pageToken = "";
  do {
    const page = await bot.ask(Wallet, "listEntries", { pageSize: 100, pageToken });
    entries.push(...page.entries);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return entries.reverse();
}

const isUnannounced = (reason: string) => Object.values(GAMES).some(({ unannounced }) => unannounced?.test(reason));

/** Compares a ledger, oldest entry first, with what the games promised and the shop confirmed. */
export function compareLedger(bot: Pick<Bot, "promised" | "feats" | "confirmed">, ledger, balance: number) {
  const { promised, feats, confirmed } = bot;
  const problems = [];
  const owed = new Map(promised);
  for (const { method, request } of confirmed) if (method === "buyItem") owed.set(`shop:${request.itemId}`, undefined);
  const causes = new Set();
  let total = 0;
  for (const { kind, coins, withheld, cause, reason, balanceAfter } of ledger) {
    total += kind === EntryKind.SPEND ? -coins : coins;
    if (total < 0) problems.push(`${cause} took the balance to ${total}`);
    else if (balanceAfter !== total) problems.push(`${cause} left a balance of ${balanceAfter} instead of ${total}`);
    if (causes.has(cause)) problems.push(`${cause} is in the ledger twice`);
    else if (!owed.has(cause) && !isUnannounced(reason)) problems.push(`${cause} was never promised or confirmed`);
    else if (promised.has(cause) && coins + withheld !== promised.get(cause)) {
      problems.push(`${cause} paid ${coins + withheld} instead of ${promised.get(cause)}`);
    }
    causes.add(cause);
  }
  for (const cause of owed.keys()) if (!causes.has(cause)) problems.push(`${cause} is not in the ledger`);
  for (const feat of feats) {
    const times = ledger.filter(({ reason }) => reason === feat).length;
    if (times !== 1) problems.push(`the achievement ${feat} is in the ledger ${times} times`);
  }
  if (balance !== total) problems.push(`the balance is ${balance}, and the ledger adds up to ${total}`);
  return problems;
}

/** Every reward must have arrived by now, as it has once `orrery verify` agrees. */
export async function ledgerProblems(bot: Bot): Promise<string[]> {
  const [ledger, { balance }] = await Promise.all([ledgerOf(bot), bot.ask(Wallet, "getBalance")]);
  return compareLedger(bot, ledger, balance).map((problem) => `${bot.playerId}: ${problem}`);
}
