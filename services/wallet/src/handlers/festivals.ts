import { gathered } from "@orrery/process";
import type { Festival, ScheduleFestivalRequest, ScheduleFestivalResponse } from "@orrery/protocol/wallet/v1/wallet";
import { type Call, type Migrations, RefusalError, type Service } from "@orrery/runtime";
import { sql } from "kysely";
import { festivalProblem } from "../rules/festival.ts";

/** An ordinary table, since a festival's name is typed text. */
export interface Tables {
  festivals: { id: string; name: string; coins: number; game: string; starts_at_ms: number; ends_at_ms: number };
}

export const migrations: Migrations = {
  "0001-festivals": `
    create table festivals (
      id text primary key,
      name text not null,
      coins integer not null,
      game text not null,
      starts_at_ms bigint not null,
      ends_at_ms bigint not null
    )`,
};

/** Each reward is checked against all that have not ended. */
const MAX_OPEN_FESTIVALS = 100;

export class Festivals {
  readonly #service: Service<Tables>;
  readonly #listNow = gathered(async () => new Map([[0, await this.list()]]), 1_000_000);
  #known: { readonly readAtMs: number; readonly all: readonly Festival[] } | undefined;

  constructor(service: Service<Tables>) {
    this.#service = service;
  }

  /** The earliest first. */
  async list(): Promise<Festival[]> {
    return this.#service.db
      .selectFrom("festivals")
      .select(["id as festivalId", "name", "coins", "game", "starts_at_ms as startsAtMs", "ends_at_ms as endsAtMs"])
      .orderBy("starts_at_ms")
      .orderBy("id")
      .execute();
  }

  /** A list that was read after a reward was earned holds all that can honour it, so a backlog costs one query. */
  async knownAt(atMs: number): Promise<readonly Festival[]> {
    if (!this.#known || this.#known.readAtMs <= atMs || this.#known.readAtMs > Date.now()) {
      this.#known = { readAtMs: Date.now(), all: (await this.#listNow(0)) ?? [] };
    }
    return this.#known.all;
  }

  schedule(request: ScheduleFestivalRequest, call: Call<ScheduleFestivalResponse>): Promise<ScheduleFestivalResponse> {
    return this.#service.once(call, async (db) => {
      const nowMs = Date.now();
      const problem = festivalProblem(request, nowMs);
      if (problem) throw new RefusalError("invalid_festival", problem);
      const open = await db.selectFrom("festivals").select("id").where("ends_at_ms", ">", nowMs).execute();
      if (open.length >= MAX_OPEN_FESTIVALS) {
        throw new RefusalError("too_many_festivals", `At most ${MAX_OPEN_FESTIVALS} festivals can be scheduled.`);
      }
      const { name, coins, game, startsAtMs, endsAtMs } = request;
      const row = { id: call.newId(), name, coins, game, starts_at_ms: Math.max(startsAtMs, nowMs) };
      await db
        .insertInto("festivals")
        .values({ ...row, ends_at_ms: endsAtMs })
        .execute();
      return { festivalId: row.id };
    });
  }

  /** The row stays, to name the entries that it has paid. */
  async end(festivalId: string): Promise<void> {
    const ended = await this.#service.db
      .updateTable("festivals")
      .set({ ends_at_ms: sql`least(ends_at_ms, ${Date.now()})` })
      .where("id", "=", festivalId.replaceAll("\0", " "))
      .returning("id")
      .executeTakeFirst();
    if (!ended) throw new RefusalError("festival_not_found", "No festival has this id.");
  }
}
