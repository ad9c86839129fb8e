import type { Town } from "@orrery/protocol/territory/v1/geocoder";
import { sql } from "kysely";
import type { Db } from "../studio/tables.ts";

const KEPT_DAYS = 30;
const MAX_KEPT = 500;

/** What the replicas share of the geocoder: its latest answers, and whose turn it is to ask. */
export class Searches {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async known(key: string): Promise<Town[] | undefined> {
    const { rows } = await sql<{ towns: Town[] }>`
      select towns from geocoder_answers
      where key = ${key} and found_at > now() - make_interval(days => ${KEPT_DAYS})`.execute(this.#db);
    return rows[0]?.towns;
  }

  async keep(key: string, towns: readonly Town[]): Promise<void> {
    await sql`
      insert into geocoder_answers (key, towns) values (${key}, ${JSON.stringify(towns)}::text::jsonb)
      on conflict (key) do update set towns = excluded.towns, found_at = now()`.execute(this.#db);
    await sql`
      delete from geocoder_answers
      where found_at < now() - make_interval(days => ${KEPT_DAYS})
        or key in (select key from geocoder_answers order by found_at desc offset ${MAX_KEPT})`.execute(this.#db);
  }

  /** False while it is another's turn. One that is never ended, as after a crash, lasts `atMostMs`. */
  async takeTurn(atMostMs: number): Promise<boolean> {
    const { rows } = await sql`
      insert into geocoder_turn (free_at) values (clock_timestamp() + make_interval(secs => ${atMostMs / 1000}))
      on conflict (is_only) do update set free_at = excluded.free_at where geocoder_turn.free_at <= clock_timestamp()
      returning free_at`.execute(this.#db);
    return rows.length > 0;
  }

  /** The pause is counted from the answer, so that no delay on the way can bring two requests closer. */
  async endTurn(pauseMs: number): Promise<void> {
    await sql`update geocoder_turn set free_at = clock_timestamp() + make_interval(secs => ${pauseMs / 1000})`.execute(
      this.#db,
    );
  }
}
