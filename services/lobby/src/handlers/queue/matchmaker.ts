import type { Switches } from "@orrery/protocol/lobby/v1/friends";
import { sql } from "kysely";
import { DAY_MS, START_WITHIN_MS } from "../../rules/limits.ts";
import { ROUND_MS } from "../../rules/queue/limits.ts";
import { findTables } from "../../rules/queue/matching.ts";
import type { Relations } from "../relations.ts";
import type { RoomAccess } from "../room-access.ts";
import type { Lobby } from "../tables.ts";
import { claim, readClaims, readWaiting, settle } from "./claims.ts";
import { inOrder, type TicketRow, ticketTopicOf } from "./table.ts";

export interface MatchmakerParts {
  readonly service: Lobby;
  readonly access: RoomAccess;
  readonly relations: Relations;
  readonly switches: Switches;
  readonly publicUrl: string;
}

const SWEEP_EVERY_MS = 60 * 60_000;

/** Plays rounds for as long as anyone waits, and otherwise asks nothing. Any number of replicas may play them at once. */
export class Matchmaker {
  readonly #parts: MatchmakerParts;
  readonly #loop: { wake(inMs: number): void };
  readonly #games = new Set<string>();
  #sweptAtMs = 0;

  constructor(parts: MatchmakerParts) {
    this.#parts = parts;
    this.#loop = parts.service.every(DAY_MS, "Matchmaking", () => this.#round());
  }

  /** Someone is waiting to play this game. */
  notice(game: string): void {
    this.#games.add(game);
    this.#loop.wake(ROUND_MS);
  }

  async #round(): Promise<void> {
    const games = [...this.#games];
    if (games.length === 0) return;
    this.#games.clear();
    try {
      for (const game of games) await this.#claimTables(game);
      const claims = await readClaims(this.#parts.service.db);
      await Promise.all(Array.from(claims, ([roomId, tickets]) => this.#seat(roomId, tickets)));
      await this.#sweep();
    } catch (error) {
      for (const game of games) this.notice(game);
      throw error;
    }
  }

  async #claimTables(name: string): Promise<void> {
    const { service, access, relations, switches } = this.#parts;
    const waiting = await readWaiting(service.db, name, Date.now());
    if (waiting.length === 0) return;
    this.notice(name);
    if (waiting.length === 1 && !waiting[0]?.acceptsBots) return;
    const game = await access.gameNamed(name);
    const blocks = await relations.blocksAmong(waiting.map(({ playerId }) => playerId));
    const tables = findTables(waiting, { game, blocks, nowMs: Date.now(), strangersMeet: switches.publicRooms });
    const withRooms = tables.map((table) => ({ ...table, roomId: service.ownCall().newId() }));
    if (tables.length > 0) await claim(service.db, withRooms, waiting);
  }

  /** The room's log takes only the first of opening and calling off, however many replicas try either. */
  async #seat(roomId: string, tickets: readonly TicketRow[]): Promise<void> {
    const { service, access } = this.#parts;
    const { game, bots, claimed_at_ms } = tickets[0] as TicketRow;
    const playerIds = tickets.map(({ player_id }) => player_id);
    const isRated = bots === 0 && tickets.every(({ is_lasting }) => is_lasting);
    // After so long an outage, some of its players may have gone.
    const isLate = Date.now() - claimed_at_ms > START_WITHIN_MS;
    const code = isLate
      ? await access.callOffFound(roomId)
      : await access.openFound(game, { roomId, playerIds, bots, isRated });
    await settle(service.db, roomId, code);
    for (const playerId of playerIds) service.changed(ticketTopicOf(playerId));
  }

  async #sweep(): Promise<void> {
    if (Date.now() - this.#sweptAtMs < SWEEP_EVERY_MS) return;
    this.#sweptAtMs = Date.now();
    const isOld = inOrder(sql`since_ms < ${Date.now() - DAY_MS}`);
    await this.#parts.service.db.deleteFrom("tickets").where(isOld).execute();
  }
}
