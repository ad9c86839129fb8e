import type { EraseAccountRequest } from "@orrery/protocol/identity/v1/identity";
import { type Call, RefusalError } from "@orrery/runtime";
import { type Expression, type SqlBool, sql } from "kysely";
import { lockAsOwner } from "./account.ts";
import { authenticate, forgetAttempts, holdPassword } from "./passwords.ts";
import { findPlayerId, type Players, profileTopic } from "./profiles.ts";
import type { Db, Identity } from "./tables.ts";

const RESUME_EVERY_MS = 10_000;
/** A socket outlives its session by a few seconds, and may write meanwhile. The services then forget once more. */
const AGAIN_AFTER_SECONDS = 30;
const MAX_ANNOUNCED_AT_ONCE = 500;

/** Deletes accounts, with their sessions. The same statement notes them, for the other services to be told. */
export async function deletePlayers(db: Db, condition: Expression<SqlBool>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with deleted as (delete from players where ${condition} returning id)
    insert into erased_players (id) select id from deleted returning id`.execute(db);
  return rows.map(({ id }) => id);
}

export class Erasure {
  readonly #service: Identity;
  readonly #players: Players;

  constructor(service: Identity, players: Players) {
    this.#service = service;
    this.#players = players;
    service.every(RESUME_EVERY_MS, "Announcing erasures", () => this.announceDue());
  }

  async byOwner({ confirmed, password, useConfirmation }: EraseAccountRequest, call: Call<object>): Promise<object> {
    const { playerId } = call;
    if (!confirmed) throw new RefusalError("invalid_confirmation", "An erasure cannot be undone. Set `confirmed`.");
    const username = await usernameOf(this.#service.db, playerId);
    const checked = username && !useConfirmation ? await authenticate(this.#service, username, password) : undefined;
    await this.#service.once(call, async (db) => {
      if (checked) await holdPassword(db, checked);
      else await lockAsOwner(db, call);
      await this.#delete(db, playerId);
      return {};
    });
    await this.#announce(playerId, 1);
    return {};
  }

  async byOperator(player: string, call: Call<{ playerId: string }>): Promise<{ playerId: string }> {
    // A repeat would not find the player, and the log of actions would call the erasure refused.
    const erased = await this.#service.once(call, async (db) => {
      const playerId = await findPlayerId(db, player);
      await this.#delete(db, playerId);
      return { playerId };
    });
    await this.#announce(erased.playerId, 1);
    return erased;
  }

  /** Also completes an erasure that a crash interrupted. */
  async announceDue(): Promise<void> {
    const due = await this.#service.db
      .selectFrom("erased_players")
      .select(["id", "announcements"])
      .where("announcements", "<", sql.lit(2))
      .where(sql<SqlBool>`(announcements = 0 or at < now() - make_interval(secs => ${AGAIN_AFTER_SECONDS}))`)
      .limit(MAX_ANNOUNCED_AT_ONCE)
      .execute();
    await Promise.all(due.map(({ id, announcements }) => this.#announce(id, announcements + 1)));
  }

  async #delete(db: Db, playerId: string): Promise<void> {
    await forgetAttempts(this.#service, db, (await usernameOf(db, playerId)) ?? "");
    await deletePlayers(db, sql`id = ${playerId}`);
  }

  async #announce(playerId: string, announcement: number): Promise<void> {
    await this.#players.execute(this.#service.ownCall(), playerId, { type: "ErasePlayer", playerId, announcement });
    await this.#service.db
      .updateTable("erased_players")
      .set({ announcements: sql`greatest(announcements, ${announcement})` })
      .where("id", "=", playerId)
      .execute();
    this.#service.changed(profileTopic(playerId));
  }
}

async function usernameOf(db: Db, playerId: string): Promise<string | null | undefined> {
  return (await db.selectFrom("players").select("username").where("id", "=", playerId).executeTakeFirst())?.username;
}
