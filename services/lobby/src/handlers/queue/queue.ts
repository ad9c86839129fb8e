import type { QueueServiceDefinition } from "@orrery/protocol/lobby/v1/queue";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { type SqlBool, sql } from "kysely";
import { noBots } from "../../rules/membership.ts";
import { MAX_LISTED_PARTIES } from "../../rules/queue/limits.ts";
import { joinQueue, type QueueParts } from "./joining.ts";
import { Matchmaker } from "./matchmaker.ts";
import { quitParties } from "./party-invitations.ts";
import { inOrder, isThere, isWaiting } from "./table.ts";
import { TicketViews } from "./ticket-views.ts";

export function queueHandlers(parts: QueueParts): Handlers<QueueServiceDefinition> {
  const { service, access, relations } = parts;
  const { db } = service;
  const views = new TicketViews(parts, new Matchmaker(parts));
  const ticketOf = (playerId: string) => db.selectFrom("tickets").where("player_id", "=", playerId);

  service.personalData.add("queue", {
    export: (playerId) =>
      ticketOf(playerId).select(["game", "since_ms as sinceMs", "rating", "room_id as roomId"]).execute(),
    forget(playerId) {
      const isTheirs = sql<SqlBool>`(player_id = ${playerId} or (${playerId} = any (party_ids) and room_id = ''))`;
      return db.deleteFrom("tickets").where(inOrder(isTheirs)).execute();
    },
  });

  return {
    async joinQueue(request, call) {
      views.refresh(await joinQueue(parts, request, call));
      return {};
    },
    getTicket: (_, { playerId }) => views.of(playerId),
    async acceptBots(_, call) {
      const ticket = await ticketOf(call.playerId)
        .select(["ticket_id", "game", "party_ids"])
        .where(sql<SqlBool>`(room_id <> '' or ${isWaiting(Date.now())})`)
        .executeTakeFirst();
      if (!ticket) throw new RefusalError("not_queued", "You are not in the queue.");
      if ((await access.gameNamed(ticket.game)).seatsAgainstBots === 0) throw RefusalError.from(noBots);
      await service.once(call, async (transaction) => {
        const own = transaction.updateTable("tickets").where("player_id", "=", call.playerId);
        await own.where("ticket_id", "=", ticket.ticket_id).set({ accepts_bots: true }).execute();
        return {};
      });
      views.refresh([ticket]);
      return {};
    },
    async leaveQueue(_, call) {
      let left: { party_ids: string[] }[] = [];
      await service.once(call, async (transaction) => {
        const own = transaction.deleteFrom("tickets").where("player_id", "=", call.playerId);
        const tickets = await own.returning(["party_ids", "room_id"]).execute();
        if (tickets[0]?.room_id) throw new RefusalError("match_found", "A match has been found for you already.");
        left = tickets;
        return {};
      });
      views.refresh(left);
      if (left.some(({ party_ids }) => party_ids.length > 1)) await quitParties(parts, call.playerId);
      return {};
    },
    async listParties(_, { playerId }) {
      const naming = await db
        .selectFrom("tickets")
        .select(["player_id", "game", "party_ids"])
        .where(sql<SqlBool>`cardinality(party_ids) > 1 and party_ids @> ${[playerId]} and player_id <> ${playerId}`)
        .where(isThere(Date.now()))
        .orderBy("since_ms")
        .execute();
      if (naming.length === 0) return { parties: [] };
      const [friendIds, blockedIds] = await Promise.all([
        relations.friendIdsOf(playerId),
        relations.idsOf(playerId, ["blocked"]),
      ]);
      const parties = naming
        .filter(
          ({ player_id, party_ids }) =>
            friendIds.includes(player_id) && !party_ids.some((id) => blockedIds.includes(id)),
        )
        .map(({ game, party_ids }) => ({ game, withPlayerIds: party_ids.filter((id) => id !== playerId) }));
      const distinct = new Map(parties.map((party) => [JSON.stringify(party), party]));
      return { parties: [...distinct.values()].slice(0, MAX_LISTED_PARTIES) };
    },
  };
}
