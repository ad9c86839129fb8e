import { gathered } from "@orrery/process";
import type { GetFriendsResponse, Switches } from "@orrery/protocol/lobby/v1/friends";
import { View } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { RelationTables, Tie } from "../projections/relations.ts";
import { MAX_ASKERS_SHOWN } from "../rules/friend-limits.ts";
import { Online } from "./online.ts";
import { friendsTopicOf, type Relations } from "./relations.ts";
import type { Lobby } from "./tables.ts";

/** Changes arrive as hints. This is for one that was lost, and for the lease of a replica that died. */
const READ_AGAIN_MS = 60_000;
const MAX_PLAYERS_PER_QUERY = 500;

interface Row {
  readonly player_id: string;
  readonly other_id: string;
  readonly tie: Tie;
  readonly is_online: boolean;
  readonly sent: RelationTables["invitations"] | null;
  readonly received: RelationTables["invitations"] | null;
}

async function readRows(db: Kysely<RelationTables>, playerIds: string[]): Promise<Map<string, Row[]>> {
  const { rows } = await sql<Row>`
    select player_id, other_id, tie, to_jsonb(sent) as sent, to_jsonb(received) as received,
      exists (select from online where online.player_id = other_id and until_ms > ${Date.now()}) as is_online
    from ${sql.table("ties")} ties
    left join ${sql.table("invitations")} sent on (sent.from_id, sent.to_id) = (player_id, other_id)
    left join ${sql.table("invitations")} received on (received.from_id, received.to_id) = (other_id, player_id)
    where player_id = any (${playerIds}) order by position desc`.execute(db);
  return Map.groupBy(rows, ({ player_id }) => player_id);
}

function render(all: readonly Row[], switches: Switches): GetFriendsResponse {
  const rowsOf = (tie: Tie): Row[] =>
    switches.friends || tie === "blocked" ? all.filter((row) => row.tie === tie) : [];
  const idsOf = (tie: Tie): string[] => rowsOf(tie).map(({ other_id }) => other_id);
  const received = rowsOf("friend")
    .flatMap((row) => row.received ?? [])
    .sort((one, other) => other.expires_at_ms - one.expires_at_ms);
  return {
    switches,
    friends: rowsOf("friend").map(({ other_id, is_online, sent }) => ({
      playerId: other_id,
      isOnline: is_online,
      invitedToRoomId: sent?.room_id ?? "",
    })),
    askerIds: idsOf("asker").slice(0, MAX_ASKERS_SHOWN),
    askedIds: idsOf("asked"),
    blockedIds: idsOf("blocked"),
    invitations: received
      .filter(({ room_id }) => room_id)
      .map(({ invitation_id, from_id, room_id, code, game, expires_at_ms }) => ({
        invitationId: invitation_id,
        fromPlayerId: from_id,
        roomId: room_id,
        code,
        game,
        expiresAtMs: expires_at_ms,
      })),
    partyInvitations: received
      .filter(({ room_id }) => !room_id)
      .map(({ invitation_id, from_id, game, party_ids, expires_at_ms }) => ({
        invitationId: invitation_id,
        fromPlayerId: from_id,
        game,
        partyIds: party_ids,
        expiresAtMs: expires_at_ms,
      })),
  };
}

export type FriendsView = (playerId: string) => View<GetFriendsResponse>;

/** Every open page watches this, so the runtime's check of versions costs it no query. */
export function friendsView(service: Lobby, relations: Relations, switches: Switches): FriendsView {
  const online = new Online(service);
  const rowsOf = gathered(
    (playerIds: string[]) => relations.model.read((db) => readRows(db, playerIds)),
    MAX_PLAYERS_PER_QUERY,
  );
  return (playerId) => {
    const source = {
      topic: friendsTopicOf(playerId),
      version: async () => performance.now() - READ_AGAIN_MS,
      async read() {
        const value = render((await rowsOf(playerId)) ?? [], switches);
        online.noteFriends(
          playerId,
          value.friends.map((friend) => friend.playerId),
        );
        return { version: performance.now(), value };
      },
    };
    return View.of(source, (value) => value).whileWatched(() => online.watch(playerId));
  };
}
