import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { EntryKind, WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import type { Bot } from "./bot.ts";

const PAYMENT_WAIT_MS = 60_000;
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

async function ledgerOf(bot: Bot) {
  const entries = [];
  let pageToken = "";
  do {
    const page = await bot.ask(Wallet, "listEntries", { pageSize: 100, pageToken });
    entries.push(...page.entries);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return entries.reverse();
}

const sum = (entries, amountOf) => entries.reduce((total, entry) => total + amountOf(entry), 0);
/** A discovery is paid beside its match, whose result does not count it. */
const isResult = ({ kind, reason }) => kind === EntryKind.EARN && reason !== "runes.discovery";
const earnedIn = (ledger) => sum(ledger.filter(isResult), ({ coins, withheld }) => coins + withheld);

/** Compares the ledger with what the games promised and the shop confirmed. */
export async function ledgerProblems(bot: Bot): Promise<string[]> {
  const giveUpAtMs = Date.now() + PAYMENT_WAIT_MS;
  while (earnedIn(await ledgerOf(bot)) < bot.promised && Date.now() < giveUpAtMs) await sleep(500);

  const ledger = await ledgerOf(bot);
  const { balance } = await bot.ask(Wallet, "getBalance");
  const bought = bot.confirmed.filter(({ method }) => method === "buyItem").length;
  const total = sum(ledger, ({ kind, coins }) => (kind === EntryKind.SPEND ? -coins : coins));
  const checks = [
    ["coins earned", earnedIn(ledger), bot.promised],
    ["purchases", ledger.filter(({ kind }) => kind === EntryKind.SPEND).length, bought],
    ["entries with a cause of their own", new Set(ledger.map(({ cause }) => cause)).size, ledger.length],
    ["the balance", balance, total],
  ];
  return checks
    .filter(([, found, expected]) => found !== expected)
    .map(([what, found, expected]) => `${bot.playerId}, ${what}: ${found} instead of ${expected}`);
}
