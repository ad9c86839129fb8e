import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import {
  EntryKind,
  type Festival,
  type ListEntriesRequest,
  type ListEntriesResponse,
} from "@orrery/protocol/wallet/v1/wallet";
import { jsonRows, type Projection, type Recorded, RefusalError } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { causeOf } from "../rules/festival.ts";
import type { WalletEvent } from "../rules/messages.ts";

export interface LedgerTables {
  entries: {
    player_id: string;
    version: number;
    kind: EntryKind;
    coins: number;
    withheld: number;
    balance_after: number;
    cause: string;
    reason: string;
    at_ms: number;
  };
}

type LedgerEvent = Exclude<WalletEvent, { type: "ItemBought" }>;

const DEFAULT_PAGE_ENTRIES = 20;
const MAX_PAGE_ENTRIES = 100;

export const ledger: Projection<LedgerTables, LedgerEvent> = {
  name: "ledger",
  version: 1,
  eventTypes: ["CoinsEarned", "CoinsSpent"],
  tables: {
    entries: {
      columns: `player_id text collate "C", version integer, kind text not null, coins bigint not null,
        withheld bigint not null, balance_after bigint not null, cause text not null, reason text not null,
        at_ms bigint not null, primary key (player_id, version)`,
    },
  },
  async apply(db, events) {
    const table = sql.table("entries");
    const rows = jsonRows("entries", events.map(toRow));
    await sql`insert into ${table} select * from ${rows}`.execute(db);
  },
};

function toRow({ event, id, version, atMs }: Recorded<LedgerEvent>): LedgerTables["entries"] {
  const { coins, cause, reason, balanceAfter } = event;
  const row = { player_id: id, version, coins, cause, reason, balance_after: balanceAfter, at_ms: atMs };
  if (event.type === "CoinsSpent") return { ...row, kind: EntryKind.SPEND, withheld: 0 };
  return { ...row, kind: event.kind === RewardKind.BONUS ? EntryKind.BONUS : EntryKind.EARN, withheld: event.withheld };
}

export async function listEntries(
  db: Kysely<LedgerTables>,
  playerId: string,
  { pageSize, pageToken }: ListEntriesRequest,
  festivals: readonly Festival[],
): Promise<ListEntriesResponse> {
  if (pageSize > MAX_PAGE_ENTRIES) {
    throw new RefusalError("invalid_page_size", `A page holds at most ${MAX_PAGE_ENTRIES} entries.`);
  }
  if (!/^\d{0,9}$/.test(pageToken))
    throw new RefusalError("invalid_page_token", "This is not a token of an earlier page.");
  const size = pageSize || DEFAULT_PAGE_ENTRIES;
  const rows = await db
    .selectFrom("entries")
    .select([
      "version",
      "kind",
      "coins",
      "cause",
      "reason",
      "withheld",
      "balance_after as balanceAfter",
      "at_ms as atMs",
    ])
    .where("player_id", "=", playerId)
    .$if(pageToken !== "", (query) => query.where("version", "<", Number(pageToken)))
    .orderBy("version", "desc")
    .limit(size + 1)
    .execute();
  const names = new Map(festivals.map((festival) => [causeOf(festival), festival.name]));
  const entries = rows.slice(0, size).map((row) => ({ ...row, festivalName: names.get(row.cause) ?? "" }));
  return { entries, nextPageToken: rows.length > size ? String(rows[size - 1]?.version) : "" };
}

/** Oldest first. */
export function allEntries(db: Kysely<LedgerTables>, playerId: string): Promise<object[]> {
  return db
    .selectFrom("entries")
    .select(["kind", "coins", "cause", "reason", "withheld", "balance_after as balanceAfter", "at_ms as atMs"])
    .where("player_id", "=", playerId)
    .orderBy("version")
    .execute();
}

/** Each entry records the balance that the wallet believed in. Every one must be the sum of the entries up to it. */
export async function findLedgerProblems(db: Kysely<LedgerTables>): Promise<string[]> {
  const entries = sql.table("entries");
  const { rows } = await sql<{ problem: string }>`
    (select format('%s: the entries up to %s add up to %s, not %s', player_id, version, total, balance_after) as problem
      from (
        select *, sum(case kind when ${EntryKind.SPEND} then -coins else coins end)
          over (partition by player_id order by version) as total
        from ${entries}
      ) summed where total <> balance_after or total < 0 limit 20)
    union all
    (select format('%s: %s is in the ledger %s times', player_id, cause, count(*))
      from ${entries} group by player_id, cause, kind = ${EntryKind.SPEND} having count(*) > 1 limit 20)
  `.execute(db);
  return rows.map(({ problem }) => problem);
}
