import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { Caller } from "@orrery/protocol/platform/v1/link";
import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { uniqueKey } from "../../services/wallet/src/rules/account.ts";
import { walletEvents } from "../../services/wallet/src/rules/messages.ts";
import type { Bench } from "./bench.ts";
import { count } from "./report.ts";

export interface Account {
  readonly playerId: string;
  readonly entries: number;
}

export type OldWallet = Awaited<ReturnType<typeof startOldWallet>>;

export const ORDINARY_ENTRIES = 100;
const HOUR_MS = 3_600_000;
const ROWS_AT_ONCE = 10_000;

export function newAccounts(length: number, entries = ORDINARY_ENTRIES): Account[] {
  return Array.from({ length }, () => ({ playerId: randomBytes(12).toString("hex"), entries }));
}

/** Four rewards of 100 coins, then a purchase for 100, and so on. */
export function entryAt(version: number) {
  const entry = { coins: 100, balanceAfter: 100 * (version - 2 * Math.floor(version / 5)) };
  const id = crypto.randomUUID().slice(0, 24);
  if (version % 5 === 0) return { type: "CoinsSpent", ...entry, cause: `shop:${id}`, reason: "shop.avatar" };
  const reward = { cause: `chess:run:${id}`, reason: "chess.run", kind: RewardKind.EARN, withheld: 0 };
  return { type: "CoinsEarned", ...entry, ...reward };
}

/** Each account has had an entry an hour until now, and they take turns in the log, as real ones do. */
function* rowsOf(accounts: readonly Account[]) {
  const nowMs = Date.now();
  let position = 0;
  for (let turn = 0; turn < ORDINARY_ENTRIES; turn++) {
    for (const { playerId, entries } of accounts) {
      const writtenAfter = (turns: number) => Math.floor((entries * turns) / ORDINARY_ENTRIES);
      for (let version = writtenAfter(turn) + 1; version <= writtenAfter(turn + 1); version++) {
        const event = entryAt(version);
        const data = Buffer.from(walletEvents[event.type].encode(event).finish()).toString("hex");
        const atMs = nowMs - (entries - version) * HOUR_MS;
        yield [++position, `wallet.account.${playerId}`, version, event.type, data, atMs, uniqueKey(event, playerId)];
      }
    }
  }
}

/** Each event has its receipt, since those grow with the log too. */
const INSERT = `
  with written as (
    insert into wallet.events (position, stream, version, type, data, at_ms, unique_key)
    select f[1]::bigint, f[2], f[3]::integer, f[4], decode(f[5], 'hex'), f[6]::bigint, f[7]
    from string_to_table($1, e'\\n') as line, string_to_array(line, ',') as f
    returning position
  )
  insert into wallet.receipts (caller, command_id, body_hash, answer)
  select 'bus:chess', position, uuid_send(gen_random_uuid()), '' from written`;

async function fillLog(databaseUrl: string, accounts: readonly Account[], signal: AbortSignal): Promise<void> {
  const rows = rowsOf(accounts);
  const nextLines = () => Array.from({ length: ROWS_AT_ONCE }, () => rows.next().value?.join()).filter(Boolean);
  async function keepWriting(): Promise<void> {
    for (let lines = nextLines(); lines.length > 0; lines = nextLines()) {
      signal.throwIfAborted();
      await query(databaseUrl, INSERT, [lines.join("\n")]);
    }
  }
  await Promise.all([keepWriting(), keepWriting()]);
  await query(databaseUrl, "update wallet.head set position = (select max(position) from wallet.events)");
}

/** The real wallet service, at rest on a log that was written in bulk. It has made its own ledger from it. */
export async function startOldWallet(bench: Bench, accounts: readonly Account[]) {
  const events = accounts.reduce((sum, { entries }) => sum + entries, 0);
  bench.say(`writing a log of ${count(events)} events`);
  const platform = await bench.platform({ services: ["wallet"], replicas: { gateway: 0 } });
  const { databaseUrl } = platform.servers;
  await fillLog(databaseUrl, accounts, bench.signal);
  function connect(): ReplicaClient & Disposable {
    const client = new ReplicaClient(platform.addresses("wallet")[0], platform.clusterToken);
    return Object.assign(client, { [Symbol.dispose]: () => client.close() });
  }
  bench.say("waiting for its ledger");
  using asker = connect();
  const caughtUp = "select from wallet.projections where is_live and position = $1";
  while ((await query(databaseUrl, caughtUp, [events])).length === 0) {
    // The wallet has not heard of these writes, and catches up when it is asked. On a long log the answer is too late.
    await asker.call(Wallet, "listEntries", {}, { caller: Caller.create(accounts[0]) }).catch(() => {});
    await sleep(250, undefined, { signal: bench.signal });
  }
  // What PostgreSQL would long since have done by itself, and would otherwise do in the middle of a run.
  await query(databaseUrl, "vacuum analyze");
  await query(databaseUrl, "checkpoint");

  return { platform, events, connect };
}
