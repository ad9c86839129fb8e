import { gathered } from "@orrery/process";
import type { GetProfileResponse, UpdateProfileRequest } from "@orrery/protocol/identity/v1/identity";
import { type Call, RefusalError, type Streams, View } from "@orrery/runtime";
import { type Selectable, sql } from "kysely";
import { checkedName, mergedSettings, usernameKey } from "../rules/fields.ts";
import type { Player, PlayerCommand, PlayerEvent } from "../rules/player.ts";
import type { Db, Identity, Tables } from "./tables.ts";

export type Players = Streams<Player, PlayerCommand, PlayerEvent>;

const MAX_PROFILES_PER_QUERY = 200;
const MAX_REVISIONS_PER_QUERY = 5000;

export const profileTopic = (playerId: string): string => `profile ${playerId}`;
const playerNotFound = (): RefusalError => new RefusalError("player_not_found", "There is no such player.");

export class Profiles {
  readonly #service: Identity;
  readonly #players: Players;
  readonly #revisionOf: (playerId: string) => Promise<number | undefined>;
  readonly #rowOf: (playerId: string) => Promise<Selectable<Tables["players"]> | undefined>;

  constructor(service: Identity, players: Players) {
    this.#service = service;
    this.#players = players;
    const among = (ids: string[]) => service.db.selectFrom("players").where("id", "=", sql<string>`any (${ids})`);
    // The players of a restarted gateway all ask at once.
    this.#rowOf = gathered(async (ids: string[]) => {
      return new Map((await among(ids).selectAll().execute()).map((row) => [row.id, row]));
    }, MAX_PROFILES_PER_QUERY);
    this.#revisionOf = gathered(async (ids: string[]) => {
      const rows = await among(ids).select(["id", "revision"]).execute();
      return new Map(rows.map(({ id, revision }) => [id, revision]));
    }, MAX_REVISIONS_PER_QUERY);
  }

  view(playerId: string): View<GetProfileResponse> {
    const read = async (): Promise<{ version: number; value: GetProfileResponse }> => {
      const row = await this.#rowOf(playerId);
      if (!row) throw playerNotFound();
      const { display_name: displayName, username, avatar, settings, roles } = row;
      const ownedAvatars = [...(await this.#players.read(playerId)).avatars];
      return {
        version: row.revision,
        value: { playerId, displayName, username: username ?? "", avatar, ownedAvatars, settings, roles },
      };
    };
    const version = async (): Promise<number> => (await this.#revisionOf(playerId)) ?? Number.POSITIVE_INFINITY;
    return View.of({ topic: profileTopic(playerId), version, read, isAnnounced: true }, (profile) => profile);
  }

  async update({ displayName, avatar, settings }: UpdateProfileRequest, call: Call<object>): Promise<object> {
    const { playerId } = call;
    const name = displayName === undefined ? undefined : checkedName(displayName);
    if (avatar && !(await this.#players.read(playerId)).avatars.includes(avatar)) {
      throw new RefusalError("avatar_not_owned", "You do not own this avatar.");
    }
    await this.#service.once(call, async (db) => {
      const stored = await db
        .selectFrom("players")
        .select("settings")
        .where("id", "=", playerId)
        .forUpdate()
        .executeTakeFirst();
      if (!stored) throw playerNotFound();
      await db
        .updateTable("players")
        .set({
          display_name: name,
          avatar,
          settings: mergedSettings(stored.settings, settings),
          revision: sql`revision + 1`,
        })
        .where("id", "=", playerId)
        .execute();
      return {};
    });
    this.#service.changed(profileTopic(playerId));
    return {};
  }

  async grantAvatar(call: Call, playerId: string, avatar: string): Promise<void> {
    await this.#players.execute(call, playerId, { type: "GrantAvatar", avatar });
    await this.#service.db
      .updateTable("players")
      .set({ revision: sql`revision + 1` })
      .where("id", "=", playerId)
      .execute();
    this.#service.changed(profileTopic(playerId));
  }
}

/** An id wins over a username, or someone could take a rival's id as their username. */
export async function findPlayerId(db: Db, idOrUsername: string): Promise<string> {
  const select = db.selectFrom("players").select("id");
  const found =
    (await select.where("id", "=", idOrUsername).executeTakeFirst()) ??
    (await select.where("username_key", "=", usernameKey(idOrUsername)).executeTakeFirst());
  if (!found) throw playerNotFound();
  return found.id;
}
