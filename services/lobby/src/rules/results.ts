import { Verdict } from "@orrery/protocol/lobby/v1/records";
import type { RoomMatchEnded } from "@orrery/protocol/platform/v1/rooms";
import { peopleIn } from "@orrery/rules";
import type { RoomEvent } from "./messages.ts";

/** What must be remembered of a match until it ends. */
export interface Contest {
  readonly matchId: string;
  readonly game: string;
  readonly hasStarted: boolean;
  /** By seat. */
  readonly holderIds: readonly string[];
  /** Everyone but a bot who has held a seat. */
  readonly peopleIds: readonly string[];
  readonly firstBots: number;
  readonly hadBot: boolean;
}

/** How a match went for one person. */
export interface Result {
  readonly playerId: string;
  readonly verdict: Verdict;
  readonly score: number | undefined;
  readonly role: string;
  readonly ranked: boolean;
}

export const CONTEST_EVENTS = [
  "RoomStarted",
  "RoomMatchStarted",
  "RoomMatchRefused",
  "RoomSeatAnswered",
  "RoomMatchEnded",
  "RoomClosed",
] as const;

export type ContestEvent = Extract<RoomEvent, { type: (typeof CONTEST_EVENTS)[number] }>;

/** A room's contest after an event. Undefined between matches. */
export function followContest(contest: Contest | undefined, event: ContestEvent): Contest | undefined {
  switch (event.type) {
    case "RoomStarted": {
      const { matchId, game, seats } = event;
      const holderIds = seats.map(({ playerId }) => playerId);
      const peopleIds = peopleIn(seats);
      const firstBots = seats.length - peopleIds.length;
      return { matchId, game, hasStarted: false, holderIds, peopleIds, firstBots, hadBot: firstBots > 0 };
    }
    case "RoomMatchStarted":
      return contest && { ...contest, hasStarted: true };
    case "RoomSeatAnswered": {
      const { seat, to, refusal } = event;
      if (!contest || !to || refusal) return contest;
      const peopleIds = to.bot ? contest.peopleIds : [...new Set([...contest.peopleIds, to.playerId])];
      const holderIds = contest.holderIds.with(seat, to.playerId);
      return { ...contest, holderIds, peopleIds, hadBot: contest.hadBot || to.bot };
    }
    default:
      return undefined;
  }
}

/** One for each person, if this event ends the contest. */
export function resultsOf(contest: Contest, event: ContestEvent): Result[] {
  if (event.type === "RoomMatchEnded") return contest.peopleIds.map((playerId) => resultOf(contest, event, playerId));
  if (event.type !== "RoomClosed" || !contest.hasStarted) return [];
  return contest.peopleIds.map((playerId) => ({
    playerId,
    verdict: Verdict.LEFT,
    score: undefined,
    role: "",
    ranked: false,
  }));
}

function resultOf(contest: Contest, ended: RoomMatchEnded, playerId: string): Result {
  const { score, role = "" } = ended.report?.seats.find((seat) => seat.playerId === playerId) ?? {};
  const isBetweenPeople = contest.firstBots === 0 && contest.holderIds.length > 1;
  const ranked = isBetweenPeople && (ended.report?.ranked ?? !contest.hadBot);
  return { playerId, verdict: verdictOf(contest, ended, playerId), score, role, ranked };
}

function verdictOf({ holderIds, hadBot }: Contest, { winnerIds, report }: RoomMatchEnded, playerId: string): Verdict {
  if (winnerIds.includes(playerId)) return Verdict.WON;
  const seat = report?.seats.find((each) => each.playerId === playerId);
  if (!seat && !holderIds.includes(playerId)) return Verdict.LEFT;
  // Games need not name a bot among the winners.
  const drew = seat?.drew ?? (!report && winnerIds.length === 0 && !hadBot);
  return drew ? Verdict.DRAWN : Verdict.LOST;
}
