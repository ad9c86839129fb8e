import { InvitationEnd } from "@orrery/protocol/lobby/v1/relations";
import { isRefusal } from "@orrery/runtime";
import { type SqlBool, sql } from "kysely";
import { isToParty } from "../../rules/relation.ts";
import type { OpenInvitation } from "../relations.ts";
import type { MatchmakerParts } from "./matchmaker.ts";
import { isWaiting, type TicketRow } from "./table.ts";

type Parts = Pick<MatchmakerParts, "service" | "relations">;
type Party = Pick<TicketRow, "game" | "party_ids">;

/** Invites those of a player's friends whom their party lacks, and accepts the invitations of those who have come. */
export async function callParty(parts: Parts, playerId: string, party: Party): Promise<void> {
  const { service, relations } = parts;
  const { game, party_ids: partyIds } = party;
  const isThis = (sent: OpenInvitation): boolean => isToParty(sent, game, partyIds);
  const cameIds = await waitingIn(parts, party);
  for (const friendId of await relations.friendIdsOf(playerId)) {
    if (!partyIds.includes(friendId) || cameIds.includes(friendId)) continue;
    if ((await relations.invitationsOf(friendId)).some((sent) => isThis(sent) && sent.toPlayerId === friendId))
      continue;
    if ((await relations.idsOf(friendId, ["blocked"])).some((id) => partyIds.includes(id))) continue;
    const call = service.ownCall();
    const action = { type: "Invite", invitationId: call.newId(), roomId: "", code: "", game, partyIds } as const;
    await relations.change(call, [playerId, friendId], action).catch((error) => {
      // The party waits all the same, and its link still works.
      if (!isRefusal(error, "invited_too_often") && !isRefusal(error, "not_friends")) throw error;
    });
  }
  // Read again, so that of two who join at once, one sees both the invitation and the other's ticket.
  const presentIds = await waitingIn(parts, party);
  for (const sent of await relations.invitationsOf(playerId))
    if (isThis(sent) && presentIds.includes(sent.toPlayerId)) await end(parts, sent, InvitationEnd.ACCEPTED);
}

/** Withdraws what a player sent for any party but the one that they are now in. */
export async function quitParties(parts: Parts, playerId: string, kept?: Party): Promise<void> {
  for (const sent of await parts.relations.invitationsOf(playerId)) {
    if (sent.fromPlayerId !== playerId || sent.roomId || (kept && isToParty(sent, kept.game, kept.party_ids))) continue;
    await end(parts, sent, InvitationEnd.WITHDRAWN);
  }
}

async function waitingIn({ service }: Parts, { game, party_ids }: Party): Promise<string[]> {
  const rows = await service.db
    .selectFrom("tickets")
    .select("player_id")
    .where(sql<SqlBool>`player_id = any (${party_ids}) and party_ids = ${party_ids} and game = ${game}`)
    .where(isWaiting(Date.now()))
    .execute();
  return rows.map(({ player_id }) => player_id);
}

async function end({ service, relations }: Parts, sent: OpenInvitation, how: InvitationEnd): Promise<void> {
  const { fromPlayerId, toPlayerId, roomId } = sent;
  const action = { type: "EndInvitation", fromPlayerId, roomId, end: how } as const;
  await relations.change(service.ownCall(), [fromPlayerId, toPlayerId], action);
}
