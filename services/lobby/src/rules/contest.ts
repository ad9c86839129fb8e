import { Departure } from "@orrery/protocol/platform/v1/rooms";
import { peopleIn } from "@orrery/rules";
import type { RoomEvent } from "./messages.ts";

/** A person's seat going to another holder. */
export interface Exit {
  readonly playerId: string;
  /** Whose doing it was: their own, or the host's. */
  readonly byId: string;
  readonly toBot: boolean;
}

/** What must be remembered of a match until it ends. */
export interface Contest {
  readonly matchId: string;
  readonly game: string;
  readonly hostId: string;
  readonly hasStarted: boolean;
  /** By seat. */
  readonly holderIds: readonly string[];
  /** By seat, who last asked for it to change hands. */
  readonly askerIds: readonly string[];
  /** Everyone but a bot who has held a seat. */
  readonly peopleIds: readonly string[];
  readonly exits: readonly Exit[];
  readonly firstBots: number;
  readonly isRated?: boolean;
  /** Who walked out of a seat that no bot could take, in order. */
  readonly abandonerIds?: readonly string[];
}

export const CONTEST_EVENTS = [
  "RoomStarted",
  "MatchFound",
  "SeatAbandoned",
  "RoomMatchStarted",
  "RoomMatchRefused",
  "RoomHostChanged",
  "RoomSeatReissued",
  "RoomSeatAnswered",
  "RoomMatchEnded",
  "RoomClosed",
] as const;

export type ContestEvent = Extract<RoomEvent, { type: (typeof CONTEST_EVENTS)[number] }>;

/** A room's contest after an event. Undefined between matches. */
export function followContest(contest: Contest | undefined, event: ContestEvent): Contest | undefined {
  if (event.type === "RoomStarted") {
    const { matchId, game, hostId, seats } = event;
    const holderIds = seats.map(({ playerId }) => playerId);
    const peopleIds = peopleIn(seats);
    const people = { hostId, holderIds, peopleIds, askerIds: seats.map(() => ""), exits: [] };
    return { matchId, game, hasStarted: false, ...people, firstBots: seats.length - peopleIds.length };
  }
  if (!contest) return undefined;
  switch (event.type) {
    case "MatchFound":
      return { ...contest, isRated: event.isRated };
    case "SeatAbandoned":
      return { ...contest, abandonerIds: [...(contest.abandonerIds ?? []), event.playerId] };
    case "RoomMatchStarted":
      return { ...contest, hasStarted: true };
    case "RoomHostChanged":
      return { ...contest, hostId: event.hostId };
    case "RoomSeatReissued": {
      const askerId = event.departure === Departure.LEFT ? event.fromPlayerId : contest.hostId;
      return { ...contest, askerIds: contest.askerIds.with(event.seat, askerId) };
    }
    case "RoomSeatAnswered": {
      const { seat, to, refusal } = event;
      if (!to || refusal) return contest;
      const exit = { playerId: contest.holderIds[seat] ?? "", byId: contest.askerIds[seat] ?? "", toBot: to.bot };
      const exits = contest.peopleIds.includes(exit.playerId) ? [...contest.exits, exit] : contest.exits;
      const peopleIds = to.bot ? contest.peopleIds : [...new Set([...contest.peopleIds, to.playerId])];
      return { ...contest, holderIds: contest.holderIds.with(seat, to.playerId), peopleIds, exits };
    }
    default:
      return undefined;
  }
}
