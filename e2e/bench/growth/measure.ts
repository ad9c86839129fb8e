import type { ReplicaClient } from "@orrery/protocol/grpc";
import { Caller } from "@orrery/protocol/platform/v1/link";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { median, rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { type Account, newAccounts, ORDINARY_ENTRIES, startOldWallet } from "../old-wallet.ts";
import { count, ratioRow } from "../report.ts";

const SMALL_LOG_EVENTS = 100_000;
/** Each is as long as the small log, so together they make the other one ten times larger. */
const LONG_WALLETS = 9;
const WARM_UP_COMMANDS = 200;
const ROUNDS = 10;

type Operation = (client: ReplicaClient, playerId: string) => Promise<unknown>;
type Case = { readonly client: ReplicaClient; readonly accounts: readonly Account[] };

const spend: Operation = (client, playerId) => {
  const commandId = crypto.randomUUID();
  return client.call(Wallet, "spendCoins", { playerId, coins: 1, cause: commandId, reason: "bench" }, { commandId });
};
const read =
  (method, request = {}): Operation =>
  (client, playerId) =>
    client.call(Wallet, method, request, { caller: Caller.create({ playerId }) });

const LABELS = {
  command: "A command",
  coldCommand: "A command on an uncached stream",
  balance: "The balance",
  history: "The first page of history",
  earnings: "Three days' earnings",
};

/** One call at a time. The cases take turns, and each goes first equally often, so a busy moment hits all alike. */
async function medianMs(cases: Record<string, Case>, operation: Operation, rounds: number) {
  const names = Object.keys(cases);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let turn = 0; turn < rounds * LONG_WALLETS; turn++) {
    for (const name of names.map((_, at) => names[(at + turn) % names.length])) {
      const { client, accounts } = cases[name];
      const startedAtMs = performance.now();
      await operation(client, accounts[turn % accounts.length].playerId);
      times[name].push(performance.now() - startedAtMs);
    }
  }
  return Object.fromEntries(names.map((name) => [name, rounded(median(times[name]), 2)]));
}

export async function measure(bench: Bench): Promise<Result> {
  const ordinary = newAccounts(bench.scaled(SMALL_LOG_EVENTS / ORDINARY_ENTRIES));
  const long = newAccounts(LONG_WALLETS, ordinary.length * ORDINARY_ENTRIES);
  const wallets = [await startOldWallet(bench, ordinary), await startOldWallet(bench, [...ordinary, ...long])];
  const [short, spare] = [ordinary.slice(0, LONG_WALLETS), ordinary.slice(LONG_WALLETS)];

  /** Replicas that have never seen the measured wallets, and have had other work enough to compile their code. */
  async function restart(): Promise<Record<string, Case>> {
    const [small, large] = await Promise.all(
      wallets.map(async ({ platform, connect }) => {
        await platform.stopService("wallet");
        await platform.startService("wallet");
        const client = bench.keep(connect());
        for (let at = 0; at < bench.scaled(WARM_UP_COMMANDS); at++) await spend(client, spare[at].playerId);
        return client;
      }),
    );
    return {
      small: { client: small, accounts: short },
      largeLog: { client: large, accounts: short },
      longWallet: { client: large, accounts: long },
    };
  }

  const withoutSnapshot = await medianMs(await restart(), spend, 1);
  const rounds = bench.scaled(ROUNDS);
  const ms = await bench.medianOfRuns(async () => {
    const cases = await restart();
    return {
      coldCommand: await medianMs(cases, spend, 1),
      command: await medianMs(cases, spend, rounds),
      balance: await medianMs(cases, read("getBalance"), rounds),
      history: await medianMs(cases, read("listEntries"), rounds),
      earnings: await medianMs(cases, read("getEarnings", { days: 3 }), rounds),
    };
  });

  const [{ entries }] = long;
  const onLongWallet = `on a wallet of ${count(entries)} entries`;
  return {
    figures: { growth: { events: wallets.map(({ events }) => events), entries, ms: { ...ms, withoutSnapshot } } },
    rows: [
      ...["command", "coldCommand"].map((key) =>
        ratioRow(
          `${LABELS[key]}, on a log of ${count(wallets[1].events)} events`,
          ms[key].largeLog,
          ms[key].small,
          "ms",
        ),
      ),
      ...Object.entries(LABELS).map(([key, label]) =>
        ratioRow(`${label}, ${onLongWallet}`, ms[key].longWallet, ms[key].largeLog, "ms"),
      ),
      {
        measure: `The first command after an upgrade, ${onLongWallet}`,
        figure: `${count(withoutSnapshot.longWallet)} ms`,
      },
    ],
  };
}
