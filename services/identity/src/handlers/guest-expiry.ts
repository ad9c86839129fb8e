import { readSettings, wholeNumberSetting } from "@orrery/process";
import { sql } from "kysely";
import { deletePlayers, type Erasure } from "./erasure.ts";
import type { Identity } from "./tables.ts";

/** Longer than any school holiday. */
const DEFAULT_GUEST_DAYS = 180;
const MAX_GUEST_DAYS = 36_500;
const EVERY_MS = 60_000;
/** Slow enough for the other services to keep up. */
const MAX_EXPIRED_AT_ONCE = 200;

/**
 * Erases guests who have stayed away. Only days on which Orrery ran are counted, so a server that was off for a year,
 * an old backup or a wrong clock costs nobody their account.
 */
export function expireGuests(service: Identity, erasure: Erasure): void {
  const { db, log } = service;
  const { ORRERY_GUEST_DAYS: days } = readSettings({
    ORRERY_GUEST_DAYS: wholeNumberSetting(0, MAX_GUEST_DAYS).default(DEFAULT_GUEST_DAYS),
  });
  service.every(EVERY_MS, "Expiring unused guests", async () => {
    await sql`insert into days_open values (date_trunc('day', now(), 'UTC')) on conflict do nothing`.execute(db);
    if (days === 0) return;
    const unused = sql`
      select id from players
      where username is null
        and seen_at < (select day from days_open where day <= now() order by day desc offset ${days} limit 1)
      limit ${MAX_EXPIRED_AT_ONCE} for update skip locked`;
    const expired = await deletePlayers(db, sql`id = any (array(${unused}))`);
    if (expired.length === 0) return;
    log.info({ guests: expired.length }, "erased unused guests");
    await erasure.announceDue();
  });
}
