import { gathered } from "@orrery/process";
import type { Switches } from "@orrery/protocol/lobby/v1/friends";
import type { InvitationSent } from "@orrery/protocol/lobby/v1/relations";
import { type Call, type ReadModel, RefusalError, type StreamsOf } from "@orrery/runtime";
import { type SqlBool, sql } from "kysely";
import { type RelationTables, relationsModel, type Tie } from "../projections/relations.ts";
import { type Relation, type RelationAction, relationIdOf, relationRules } from "../rules/relation.ts";
import type { Lobby } from "./tables.ts";

export const PLAYER_ID = /^[\w-]{1,64}$/;
const MAX_PLAYERS_PER_QUERY = 200;

export type OpenInvitation = Pick<InvitationSent, "fromPlayerId" | "toPlayerId" | "roomId" | "game" | "partyIds">;

export const friendsTopicOf = (playerId: string): string => `friends ${playerId}`;

function checkedId(playerId: string, otherId: string): string {
  if (otherId !== playerId && PLAYER_ID.test(otherId)) return relationIdOf(playerId, otherId);
  throw new RefusalError("invalid_player", "Name another player.");
}

/** Who is whose friend, and who has blocked whom. Each answer holds every earlier commit. */
export class Relations {
  readonly model: ReadModel<RelationTables>;
  readonly #service: Lobby;
  readonly #switches: Switches;
  readonly #streams: StreamsOf<typeof relationRules>;
  readonly #invitationsOf = gathered((ids: string[]) => this.#readInvitations(ids), MAX_PLAYERS_PER_QUERY);

  constructor(service: Lobby, switches: Switches) {
    this.#service = service;
    this.#switches = switches;
    this.#streams = service.streams({ kind: "relation", rules: relationRules });
    this.model = service.project(relationsModel);
  }

  /** None while friends are turned off. */
  async friendIdsOf(playerId: string): Promise<string[]> {
    return this.#switches.friends ? this.idsOf(playerId, ["friend"]) : [];
  }

  async areFriends(playerId: string, otherId: string): Promise<boolean> {
    return this.#switches.friends && playerId !== otherId && (await this.between(playerId, otherId)).areFriends;
  }

  /** Each block of one of these players by another of them, in one query. Who blocked whom is for no player to see. */
  async blocksAmong(playerIds: readonly string[]): Promise<[blockerId: string, blockedId: string][]> {
    const rows = await this.model.read((db) =>
      db
        .selectFrom("ties")
        .select(["player_id", "other_id"])
        .where(sql<SqlBool>`tie = 'blocked' and player_id = any (${playerIds}) and other_id = any (${playerIds})`)
        .execute(),
    );
    return rows.map(({ player_id, other_id }) => [player_id, other_id]);
  }

  async idsOf(playerId: string, ties: readonly Tie[]): Promise<string[]> {
    const rows = await this.model.read((db) =>
      db.selectFrom("ties").select("other_id").where("player_id", "=", playerId).where("tie", "in", ties).execute(),
    );
    return rows.map(({ other_id }) => other_id);
  }

  /** Whom they have any tie with, even one that only the other can see. */
  async idsTiedTo(playerId: string, ties: readonly Tie[] = ["friend", "asked", "asker", "blocked"]): Promise<string[]> {
    const rows = await this.model.read((db) =>
      db
        .selectFrom("ties")
        .select(["player_id", "other_id"])
        .where(sql<SqlBool>`${playerId} in (player_id, other_id)`)
        .where("tie", "in", ties)
        .execute(),
    );
    return [...new Set(rows.map(({ player_id, other_id }) => (player_id === playerId ? other_id : player_id)))];
  }

  /** The open ones, sent and received. Everyone who enters or leaves a room asks. */
  async invitationsOf(playerId: string): Promise<OpenInvitation[]> {
    return (await this.#invitationsOf(playerId)) ?? [];
  }

  async between(playerId: string, otherId: string): Promise<Relation> {
    return this.#streams.read(checkedId(playerId, otherId));
  }

  async change<Response>(
    call: Call<Response>,
    [playerId, otherId]: readonly [playerId: string, otherId: string],
    action: RelationAction,
    respond?: (relation: Relation) => NoInfer<Response>,
  ): Promise<Response> {
    const response = await this.#streams.execute(
      call,
      checkedId(playerId, otherId),
      { ...action, playerId, otherId },
      respond,
    );
    for (const id of [playerId, otherId]) this.#service.changed(friendsTopicOf(id));
    return response;
  }

  async #readInvitations(playerIds: string[]): Promise<Map<string, OpenInvitation[]>> {
    const all = await this.model.read((db) =>
      db
        .selectFrom("invitations")
        .select([
          "from_id as fromPlayerId",
          "to_id as toPlayerId",
          "room_id as roomId",
          "game",
          "party_ids as partyIds",
        ])
        .where(sql<SqlBool>`from_id = any (${playerIds}) or to_id = any (${playerIds})`)
        .execute(),
    );
    return new Map(playerIds.map((id) => [id, all.filter((one) => id === one.fromPlayerId || id === one.toPlayerId)]));
  }
}
