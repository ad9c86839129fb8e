import { currentAddress } from "@orrery/process";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { HOUR_MS } from "../../rules/layout.ts";
import type { StudioService } from "../studio/tables.ts";
import { PIN_DIGITS, PLACE_CODE_DIGITS } from "./pins.ts";

export const MAX_MISSES_AN_HOUR = 60;
const REACHED_MS = 12 * HOUR_MS;
const NO_WORLD = "";
const MAX_TYPED_LENGTH = 64;

export const pinNotFound = (): RefusalError => new RefusalError("pin_not_found", "No hunt has this PIN.");

/** What a PIN or a place code opens. */
export interface Opening {
  readonly worldId: string;
  /** Set for a place code. */
  readonly place?: { readonly playerId: string; readonly name: string; readonly code: string };
}

/** Undefined for what is neither a PIN nor a place code. */
export function digitsIn(typed: string): string | undefined {
  const digits = typed
    .slice(0, MAX_TYPED_LENGTH)
    .normalize("NFKC")
    .replace(/[\s.\p{Dash}\p{Cf}]/gu, "");
  return /^\d+$/.test(digits) && [PIN_DIGITS, PLACE_CODE_DIGITS].includes(digits.length) ? digits : undefined;
}

/**
 * Limits guessing. Guests are free, so misses are counted by address, in the database, for every replica. A school is
 * one address, so a world that it has already reached stays open to it: one pupil's guesses do not shut the class out.
 */
export class Gate {
  readonly #service: StudioService;

  constructor(service: StudioService) {
    this.#service = service;
  }

  async open(digits: string): Promise<Opening> {
    const [address, nowMs] = [this.#address(), Date.now()];
    const opening = await (digits.length === PIN_DIGITS ? this.#byPin(digits, nowMs) : this.#byCode(digits, nowMs));
    const isAllowed = opening ? await this.#admits(address, opening, nowMs) : await this.#miss(address, nowMs);
    if (!isAllowed) {
      throw new RefusalError("too_many_guesses", "Too many wrong PINs came from this network. Use the hunt's link.");
    }
    if (!opening) throw pinNotFound();
    return opening;
  }

  /** The caller has shown that they know this world. */
  async noteReached(worldId: string): Promise<void> {
    const endsAtMs = Date.now() + REACHED_MS;
    await sql`
      insert into pin_guesses values (${this.#address()}, ${worldId}, 0, ${endsAtMs})
      on conflict (address, world_id) do update set ends_at_ms = excluded.ends_at_ms
      where pin_guesses.ends_at_ms < ${endsAtMs - HOUR_MS}`.execute(this.#service.db);
  }

  #address(): string {
    return this.#service.keyedHash("pin guesses", currentAddress().id).toString("hex", 0, 16);
  }

  #byPin(pin: string, nowMs: number): Promise<Opening | undefined> {
    const worlds = this.#service.db.selectFrom("worlds").select("world_id as worldId");
    return worlds.where("pin", "=", pin).where("pin_ends_at_ms", ">=", nowMs).executeTakeFirst();
  }

  async #byCode(code: string, nowMs: number): Promise<Opening | undefined> {
    const member = await this.#service.db
      .selectFrom("members")
      .select(["world_id", "player_id", "alias"])
      .where("place_code", "=", code)
      .where("place_code_ends_at_ms", ">=", nowMs)
      .where("removed", "=", false)
      .executeTakeFirst();
    return member && { worldId: member.world_id, place: { playerId: member.player_id, name: member.alias, code } };
  }

  async #admits(address: string, { worldId }: Opening, nowMs: number): Promise<boolean> {
    const rows = await this.#service.db
      .selectFrom("pin_guesses")
      .select(["world_id", "misses"])
      .where("address", "=", address)
      .where("world_id", "in", [worldId, NO_WORLD])
      .where("ends_at_ms", ">=", nowMs)
      .execute();
    return rows.some((row) => row.world_id === worldId) || rows.every(({ misses }) => misses < MAX_MISSES_AN_HOUR);
  }

  async #miss(address: string, nowMs: number): Promise<boolean> {
    const { rows } = await sql<{ misses: number }>`
      insert into pin_guesses as known values (${address}, ${NO_WORLD}, 1, ${nowMs + HOUR_MS})
      on conflict (address, world_id) do update set
        misses = case when known.ends_at_ms < ${nowMs} then 1 else known.misses + 1 end,
        ends_at_ms = case when known.ends_at_ms < ${nowMs} then excluded.ends_at_ms else known.ends_at_ms end
      where known.ends_at_ms < ${nowMs} or known.misses < ${MAX_MISSES_AN_HOUR}
      returning misses`.execute(this.#service.db);
    return rows.length > 0;
  }
}
