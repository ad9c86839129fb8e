import type { RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { jsonRows, type Projection } from "@orrery/runtime";
import { sql } from "kysely";
import type { RelationEvent } from "../rules/relation.ts";

/** What another player is to this one. It shows no block but their own. */
export type Tie = "friend" | "asked" | "asker" | "blocked";

export interface RelationTables {
  ties: { player_id: string; other_id: string; tie: Tie; relation_id: string; position: number };
  invitations: {
    invitation_id: string;
    from_id: string;
    to_id: string;
    room_id: string;
    code: string;
    game: string;
    party_ids: string[];
    expires_at_ms: number;
  };
}

function tieOf({ areFriends, askerIds, blockerIds }: RelationChanged, playerId: string): Tie | undefined {
  if (blockerIds.includes(playerId)) return "blocked";
  if (areFriends) return "friend";
  if (askerIds.includes(playerId)) return "asked";
  return askerIds.length > 0 ? "asker" : undefined;
}

/** Each player's friends, requests and blocks, and the open invitations. */
export const relationsModel: Projection<RelationTables, RelationEvent> = {
  name: "relations",
  version: 2,
  eventTypes: ["RelationChanged", "InvitationSent", "InvitationEnded"],
  tables: {
    ties: {
      columns: `player_id text, other_id text, tie text not null, relation_id text not null, position bigint not null,
        primary key (player_id, other_id)`,
      indexes: ["(other_id)", "(relation_id)"],
    },
    invitations: {
      columns: `invitation_id text primary key, from_id text not null, to_id text not null, room_id text not null,
        code text not null, game text not null, party_ids text[] not null, expires_at_ms bigint not null`,
      indexes: ["(from_id)", "(to_id)"],
    },
  },
  async apply(db, events) {
    const ties = new Map<string, RelationTables["ties"][]>();
    const invitations = new Map<string, RelationTables["invitations"][]>();
    for (const { event, id: relation_id, position } of events) {
      if (event.type === "RelationChanged") {
        const rows = event.playerIds.flatMap((player_id, at) => {
          const tie = tieOf(event, player_id);
          return tie ? [{ player_id, other_id: event.playerIds[1 - at] as string, tie, relation_id, position }] : [];
        });
        ties.set(relation_id, rows);
      } else if (event.type === "InvitationSent") {
        const { invitationId: invitation_id, fromPlayerId: from_id, toPlayerId: to_id, roomId: room_id } = event;
        invitations.set(invitation_id, [
          {
            invitation_id,
            from_id,
            to_id,
            room_id,
            code: event.code,
            game: event.game,
            party_ids: event.partyIds,
            expires_at_ms: event.expiresAtMs,
          },
        ]);
      } else invitations.set(event.invitationId, []);
    }
    for (const [name, key, rows] of [
      ["ties", "relation_id", ties],
      ["invitations", "invitation_id", invitations],
    ] as const) {
      if (rows.size === 0) continue;
      await sql`delete from ${sql.table(name)} where ${sql.ref(key)} = any (${[...rows.keys()]})`.execute(db);
      await sql`insert into ${sql.table(name)} select * from ${jsonRows(name, [...rows.values()].flat())}`.execute(db);
    }
  },
};
