import type { Store } from "@orrery/event-store";
import { sql } from "kysely";
import type { Bus } from "./bus.ts";
import { fetchNext, findLastBefore } from "./fetch.ts";

/** Longer than a rolling upgrade takes, and far shorter than receipts last. */
const LONGEST_UPGRADE_MS = 60 * 60_000;
/** Replicas' clocks may differ by this much. */
const SKEW_MS = 2000;

/**
 * 0.1.0 passes over the types that it has no reaction to, so what it has passed since the upgrade began is looked at
 * again. Gives the last event of each type that is not. A relay of 0.1.0 names no epoch, so an event that names one
 * shows that its source was upgraded by then, even if this service was not.
 */
export async function findSettled(
  { db, bus, types }: { readonly db: Store; readonly bus: Bus; readonly types: readonly string[] },
  source: string,
  upTo: number,
): Promise<Map<string, number>> {
  const { rows } = await sql<{ timestamp: string }>`
    select timestamp from store_migrations where name = '0009-rewinds'`.execute(db);
  const earliestMs = Date.now() - LONGEST_UPGRADE_MS;
  const upgradedAtMs = Math.max(earliestMs, Date.parse(rows[0]?.timestamp ?? "") - SKEW_MS || 0);
  const beforeUpgrade = await findLastBefore(bus, source, upgradedAtMs, upTo);
  const earliest = await findLastBefore(bus, source, earliestMs, beforeUpgrade);
  const settled = types.map(async (type): Promise<[string, number]> => {
    const first = await fetchNext(bus, source, type, earliest);
    return [type, first?.epoch ? Math.min(first.sequence - 1, beforeUpgrade) : beforeUpgrade];
  });
  return new Map(await Promise.all(settled));
}
