import { gathered, gatheredWrite } from "@orrery/process";
import type { GetTicketResponse, Ticket } from "@orrery/protocol/lobby/v1/queue";
import { View } from "@orrery/runtime";
import { type SqlBool, sql } from "kysely";
import { OFFER_BOTS_AFTER_MS } from "../../rules/queue/limits.ts";
import type { Matchmaker, MatchmakerParts } from "./matchmaker.ts";
import { inOrder, isThere, isWaiting, type TicketRow, ticketTopicOf } from "./table.ts";

/** A crowd that came back together after a restart must not renew together. */
const renewalPauseMs = (): number => 8000 + 6000 * Math.random();
const LEASE_MS = 25_000;
const MAX_TICKETS_PER_QUERY = 1000;

/** Each read of a waiting ticket renews its lease and keeps the matchmaker at work, on whichever replica it is made. */
export class TicketViews {
  readonly #parts: MatchmakerParts;
  readonly #matchmaker: Matchmaker;
  readonly #attend = gathered((playerIds: string[]) => this.#renew(playerIds), MAX_TICKETS_PER_QUERY);
  readonly #depart = gatheredWrite((playerIds: string[]) => this.#endLeases(playerIds), MAX_TICKETS_PER_QUERY);
  #reads = 0;

  constructor(parts: MatchmakerParts, matchmaker: Matchmaker) {
    this.#parts = parts;
    this.#matchmaker = matchmaker;
  }

  of(playerId: string): View<GetTicketResponse> {
    let renewAtMs = Number.POSITIVE_INFINITY;
    const read = async (): Promise<{ version: number; value: Ticket | undefined }> => {
      const value = await this.#attend(playerId);
      renewAtMs = value && !value.room ? Date.now() + renewalPauseMs() : Number.POSITIVE_INFINITY;
      return { value, version: ++this.#reads };
    };
    const version = async (): Promise<number> => (Date.now() < renewAtMs ? 0 : Number.POSITIVE_INFINITY);
    const view = View.of({ topic: ticketTopicOf(playerId), version, read }, (ticket) => ({ ticket }));
    // After a failure the lease runs out by itself.
    return view.whileWatched(() => () => void this.#depart(playerId).catch(() => {}));
  }

  /** Each of them reads again, and so a page of theirs that is still open renews its lease. */
  refresh(tickets: readonly Pick<TicketRow, "party_ids">[]): void {
    for (const playerId of tickets.flatMap(({ party_ids }) => party_ids))
      this.#parts.service.changed(ticketTopicOf(playerId));
  }

  async #renew(playerIds: string[]): Promise<Map<string, Ticket>> {
    const { service, access, publicUrl } = this.#parts;
    const nowMs = Date.now();
    const { rows } = await sql<TicketRow & { was_away: boolean; present_ids: string[] | null }>`
      update tickets own set until_ms = ${nowMs + LEASE_MS}
      where ${inOrder(sql`player_id = any (${playerIds}) and (room_id <> '' or ${isWaiting(nowMs)})`)}
      returning *, (select until_ms <= ${nowMs} from tickets where player_id = own.player_id) as was_away,
        case when cardinality(party_ids) > 1 then array(
          select player_id from tickets
          where player_id = any (own.party_ids) and party_ids = own.party_ids and game = own.game and ${isThere(nowMs)}
        ) end as present_ids`.execute(service.db);
    this.refresh(rows.filter(({ was_away, party_ids }) => was_away && party_ids.length > 1));

    const tickets = new Map<string, Ticket>();
    for (const [game, ofGame] of Map.groupBy(rows, (row) => row.game)) {
      if (ofGame.some(({ code }) => !code)) this.#matchmaker.notice(game);
      const hasBots = (await access.gameNamed(game)).seatsAgainstBots > 0;
      for (const { player_id, party_ids, present_ids, since_ms, accepts_bots, room_id: roomId, code } of ofGame) {
        const withPlayerIds = party_ids.filter((id) => id !== player_id);
        tickets.set(player_id, {
          game,
          sinceMs: since_ms,
          withPlayerIds,
          awaitedIds: roomId ? [] : withPlayerIds.filter((id) => !present_ids?.includes(id)),
          botsAtMs: hasBots ? since_ms + OFFER_BOTS_AFTER_MS : 0,
          acceptsBots: accepts_bots,
          room: code ? { roomId, code } : undefined,
          publicUrl,
        });
      }
    }
    return tickets;
  }

  async #endLeases(playerIds: string[]): Promise<void> {
    const nowMs = Date.now();
    const ended = await this.#parts.service.db
      .updateTable("tickets")
      .set({ until_ms: nowMs })
      .where(inOrder(sql<SqlBool>`player_id = any (${playerIds}) and code = '' and until_ms > ${nowMs}`))
      .returning("party_ids")
      .execute();
    this.refresh(ended);
  }
}
