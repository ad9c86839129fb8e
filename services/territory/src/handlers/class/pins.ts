import { randomInt } from "node:crypto";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { HOUR_MS } from "../../rules/layout.ts";
import type { Db, WorldRow } from "../studio/tables.ts";

export const PIN_DIGITS = 6;
/** A place code opens one pupil's marks, so it must be past guessing even by a classmate. */
export const PLACE_CODE_DIGITS = 12;
export const PLACE_CODE_MS = 24 * HOUR_MS;
/** The fewer PINs are in use, the less a guess finds. */
const PIN_MS = 30 * 24 * HOUR_MS;
const MAX_DRAWS = 100;

export const drawDigits = (length: number): string => String(randomInt(10 ** (length - 1), 10 ** length));

/** Call it in the transaction that stores it. It lasts until the deadline, if that is further off. */
export async function newPin(db: Db, { assignment }: WorldRow): Promise<Pick<WorldRow, "pin" | "pin_ends_at_ms">> {
  await sql`select pg_advisory_xact_lock(hashtext('class pins'))`.execute(db);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const pin = drawDigits(PIN_DIGITS);
    if (await db.selectFrom("worlds").select("pin").where("pin", "=", pin).executeTakeFirst()) continue;
    return { pin, pin_ends_at_ms: Math.max(Date.now() + PIN_MS, assignment?.dueAtMs ?? 0) };
  }
  throw new RefusalError("no_free_pin", "Every PIN is in use.");
}

/** Frees the PINs that have run out, and forgets the addresses that have. */
export async function forgetExpired(db: Db): Promise<void> {
  const nowMs = Date.now();
  await db.deleteFrom("pin_guesses").where("ends_at_ms", "<", nowMs).execute();
  await db
    .updateTable("worlds")
    .set({ pin: null, class_revision: sql`class_revision + 1` })
    .where("pin", "is not", null)
    .where("pin_ends_at_ms", "<", nowMs)
    .execute();
}
