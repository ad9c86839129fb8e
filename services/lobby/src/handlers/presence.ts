import { gathered, gatheredWrite } from "@orrery/process";
import type { GetPresenceResponse } from "@orrery/protocol/lobby/v1/lobby";
import { jsonRows, UNFLUSHED, type Versioned, View } from "@orrery/runtime";
import { type RawBuilder, type SqlBool, sql } from "kysely";
import { renewal } from "../rules/expiry.ts";
import { mayClaim } from "../rules/hosting.ts";
import type { Attendance } from "../rules/messages.ts";
import { peopleOf, type Room } from "../rules/state.ts";
import { asMember } from "./members-only.ts";
import type { Lobby, Rooms, Tables } from "./tables.ts";

type Lease = Tables["presence"];
type Shown = { readonly room: Room; readonly attendance: Attendance };

const RENEW_EVERY_MS = 5000;
const LEASE_MS = 20_000;
/** Covers a reload, and the way from the room's screen to the match's. */
const LINGER_MS = 3000;
const FORGET_AFTER_MS = 10 * 60_000;
const MAX_KEYS_PER_QUERY = 5000;
/** Nobody can tell that a dot beside a name came this late. */
const UNHURRIED = { atMostEveryMs: 150 };
/** Stands in for a replica between a player's joining and their first watch. */
const ARRIVING = "arriving";

const topicOf = (roomId: string): string => `presence ${roomId}`;
const keyOf = (roomId: string, playerId: string): string => `${roomId} ${playerId}`;
const partsOf = (key: string): [roomId: string, playerId: string] => key.split(" ") as [string, string];

/** In one order on every replica, so that two writes never wait on each other. */
const upsert = (leases: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  insert into presence select * from ${leases} where ${UNFLUSHED} order by room_id, player_id, replica
  on conflict (room_id, player_id, replica) do update set until_ms = excluded.until_ms
  where presence.until_ms <> excluded.until_ms`;

function attendanceIn(room: Room, leases: readonly Lease[] = []): Attendance {
  const awayMs = (playerId: string): number =>
    Date.now() - Math.max(0, ...leases.filter((lease) => lease.player_id === playerId).map((lease) => lease.until_ms));
  const presentIds = peopleOf(room)
    .map(({ playerId }) => playerId)
    .filter((playerId) => awayMs(playerId) < 0);
  return { presentIds, hostAwayMs: awayMs(room.hostId) };
}

/**
 * Each replica counts its own watches and holds a lease for each player who has any. An old socket that closes late
 * therefore takes nothing from a new one, and the leases of a replica that dies run out by themselves.
 */
export class Presence {
  readonly #service: Lobby;
  readonly #rooms: Rooms;
  readonly #replica = crypto.randomUUID();
  readonly #watches = new Map<string, number>();
  /** One write at a time, each from the counts as they then are, so an old one never lands on a newer. */
  readonly #record = gatheredWrite((keys: string[]) => this.#write(keys), MAX_KEYS_PER_QUERY, UNHURRIED);
  readonly #leasesOf = gathered((roomIds: string[]) => this.#read(roomIds), MAX_KEYS_PER_QUERY);
  readonly #arrive = gathered((keys: string[]) => this.#writeArrivals(keys), MAX_KEYS_PER_QUERY);
  readonly #shownIn = gathered((roomIds: string[]) => this.#readShown(roomIds), MAX_KEYS_PER_QUERY, UNHURRIED);
  #reads = 0;

  constructor(service: Lobby, rooms: Rooms) {
    this.#service = service;
    this.#rooms = rooms;
    service.every(RENEW_EVERY_MS, "Renewing presence", () => this.#renew());
    service.every(FORGET_AFTER_MS, "Forgetting old presence", async () => {
      await service.db
        .deleteFrom("presence")
        .where("until_ms", "<", Date.now() - FORGET_AFTER_MS)
        .execute();
    });
  }

  /** Counts a player who has just entered as present. False if they are banned. */
  async expect(roomId: string, playerId: string): Promise<boolean> {
    const isExpected = (await this.#arrive(keyOf(roomId, playerId))) ?? false;
    this.refresh(roomId);
    return isExpected;
  }

  /** Some may have left the room since. */
  async idsIn(roomId: string): Promise<string[]> {
    const leases = (await this.#leasesOf(roomId)) ?? [];
    return leases.filter(({ until_ms }) => until_ms > Date.now()).map(({ player_id }) => player_id);
  }

  refresh(roomId: string): void {
    this.#service.changed(topicOf(roomId));
  }

  async attendance(room: Room): Promise<Attendance> {
    return attendanceIn(room, await this.#leasesOf(room.roomId));
  }

  async view(roomId: string, playerId: string): Promise<View<GetPresenceResponse>> {
    asMember(await this.#rooms.read(roomId), playerId);
    const read = async (): Promise<Versioned<Shown>> => ({
      value: (await this.#shownIn(roomId)) as Shown,
      version: ++this.#reads,
    });
    // A lease runs out with no write to announce it, so every poll reads again.
    const source = { topic: topicOf(roomId), version: async () => Number.POSITIVE_INFINITY, read };
    return View.of(source, ({ room, attendance }) => ({
      presentIds: [...attendance.presentIds],
      canClaim: mayClaim(asMember(room, playerId), playerId, attendance),
    })).whileWatched(() => {
      this.#count(roomId, playerId, 1);
      return () => this.#count(roomId, playerId, -1);
    });
  }

  #count(roomId: string, playerId: string, change: number): void {
    const key = keyOf(roomId, playerId);
    const count = (this.#watches.get(key) ?? 0) + change;
    if (count > 0) this.#watches.set(key, count);
    else this.#watches.delete(key);
    // After a failure, the next renewal or the end of the lease puts it right.
    this.#record(key).then(
      () => this.refresh(roomId),
      () => {},
    );
  }

  async #renew(): Promise<void> {
    const keys = [...this.#watches.keys()];
    await Promise.all(keys.map(this.#record));
    const keepOpen = async (roomId: string): Promise<void> => {
      if (renewal(await this.#rooms.read(roomId), Date.now()).length === 0) return;
      await this.#rooms.execute(this.#service.ownCall(), roomId, { type: "KeepOpen" });
    };
    await Promise.all(Array.from(new Set(keys.map((key) => partsOf(key)[0])), keepOpen));
  }

  async #write(keys: string[]): Promise<void> {
    const leases = keys.flatMap((key): Lease[] => {
      const [room_id, player_id] = partsOf(key);
      const until_ms = Date.now() + (this.#watches.has(key) ? LEASE_MS : LINGER_MS);
      return [
        { room_id, player_id, replica: this.#replica, until_ms },
        { room_id, player_id, replica: ARRIVING, until_ms: 0 },
      ];
    });
    await upsert(jsonRows("presence", leases)).execute(this.#service.db);
  }

  async #writeArrivals(keys: string[]): Promise<Map<string, true>> {
    const until_ms = Date.now() + LEASE_MS;
    const leases = keys
      .map(partsOf)
      .map(([room_id, player_id]) => ({ room_id, player_id, replica: ARRIVING, until_ms }));
    const { rows } = await sql<Lease>`
      with welcome as (
        select * from ${jsonRows("presence", leases)} lease
        where (select true from banned_players where player_id = lease.player_id) is null
      ), written as (${upsert(sql`welcome`)})
      select room_id, player_id from welcome`.execute(this.#service.db);
    return new Map(rows.map((row) => [keyOf(row.room_id, row.player_id), true]));
  }

  /** A room that cannot be read fails only its own watchers. */
  async #readShown(roomIds: string[]): Promise<Map<string, Promise<Shown>>> {
    const leases = this.#read(roomIds);
    const shownIn = async (roomId: string): Promise<Shown> => {
      const [room, all] = await Promise.all([this.#rooms.read(roomId), leases]);
      return { room, attendance: attendanceIn(room, all.get(roomId)) };
    };
    const shown = new Map(roomIds.map((roomId) => [roomId, shownIn(roomId)]));
    await Promise.allSettled(shown.values());
    return shown;
  }

  async #read(roomIds: string[]): Promise<Map<string, Lease[]>> {
    const isWanted = sql<SqlBool>`room_id = any (${roomIds})`;
    const leases = await this.#service.db.selectFrom("presence").selectAll().where(isWanted).execute();
    return Map.groupBy(leases, (lease) => lease.room_id);
  }
}
