import { gatheredWrite } from "@orrery/process";
import { type SqlBool, sql } from "kysely";
import { friendsTopicOf } from "./relations.ts";
import type { Lobby } from "./tables.ts";

const RENEW_EVERY_MS = 60_000;
const LEASE_MS = 150_000;
/** Covers a reload. */
const LINGER_MS = 3000;
const MAX_PLAYERS_PER_QUERY = 5000;

/**
 * A player is online while they watch their friends. A replica holds a lease for each such player who has any, and the
 * leases of one that dies run out by themselves.
 */
export class Online {
  readonly #service: Lobby;
  readonly #replica = crypto.randomUUID();
  readonly #watchers = new Map<string, { watches: number; friendIds: readonly string[] }>();
  /** One write at a time, each from the watches as they then are, so an old one never lands on a newer. */
  readonly #record = gatheredWrite((playerIds: string[]) => this.#write(playerIds), MAX_PLAYERS_PER_QUERY);

  constructor(service: Lobby) {
    this.#service = service;
    service.every(RENEW_EVERY_MS, "Renewing who is online", async () => {
      const playerIds = [...this.#watchers.keys()].filter((playerId) => this.#isShown(playerId));
      await Promise.all(playerIds.map(this.#record));
    });
  }

  /** Returns what ends the watch. */
  watch(playerId: string): () => void {
    const watcher = this.#watchers.get(playerId) ?? { watches: 0, friendIds: [] };
    this.#watchers.set(playerId, watcher);
    watcher.watches++;
    const end = (): void => {
      if (--watcher.watches > 0) return;
      this.#watchers.delete(playerId);
      if (watcher.friendIds.length > 0) this.#announce(playerId, watcher.friendIds);
    };
    return () => void setTimeout(end, LINGER_MS).unref();
  }

  /** Takes a player's friends from their view, which saves asking for them. */
  noteFriends(playerId: string, friendIds: readonly string[]): void {
    const watcher = this.#watchers.get(playerId);
    if (!watcher) return;
    const wasShown = this.#isShown(playerId);
    watcher.friendIds = friendIds;
    if (this.#isShown(playerId) !== wasShown) this.#announce(playerId, friendIds);
  }

  #isShown(playerId: string): boolean {
    return Boolean(this.#watchers.get(playerId)?.friendIds.length);
  }

  #announce(playerId: string, friendIds: readonly string[]): void {
    const tell = (): void => {
      for (const friendId of friendIds) this.#service.changed(friendsTopicOf(friendId));
    };
    // After a failure, the next renewal or the end of the lease puts it right.
    this.#record(playerId).then(tell, () => {});
  }

  async #write(playerIds: string[]): Promise<void> {
    const { db } = this.#service;
    const [replica, nowMs] = [this.#replica, Date.now()];
    const shownIds = playerIds.filter((playerId) => this.#isShown(playerId));
    const goneIds = playerIds.filter((playerId) => !this.#isShown(playerId));
    const isOver = sql<SqlBool>`player_id = any (${goneIds}) and replica = ${replica}
      or player_id = any (${playerIds}) and replica <> ${replica} and until_ms < ${nowMs}`;
    await sql`
      with ended as (delete from online where ${isOver})
      insert into online select unnest(${shownIds}::text[]), ${replica}, ${nowMs + LEASE_MS}
      on conflict (player_id, replica) do update set until_ms = excluded.until_ms`.execute(db);
  }
}
