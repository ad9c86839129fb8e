import { Unranked, Verdict } from "@orrery/protocol/lobby/v1/records";
import type { RoomMatchEnded } from "@orrery/protocol/platform/v1/rooms";
import type { Contest, ContestEvent, Exit } from "./contest.ts";

/** How a match went for one person. */
export interface Result {
  readonly playerId: string;
  readonly verdict: Verdict;
  readonly score: number | undefined;
  readonly role: string;
  readonly unranked: Unranked;
  /** They lost, or walked out and left their seat to a bot. */
  readonly wasBeaten: boolean;
}

/** One for each person, if this event ends the contest. `unranked` is judged on this match alone. */
export function resultsOf(contest: Contest, event: ContestEvent): Result[] {
  if (event.type === "RoomMatchEnded") return contest.peopleIds.map((playerId) => resultOf(contest, event, playerId));
  if (event.type !== "RoomClosed" || !contest.hasStarted) return [];
  return contest.peopleIds.map((playerId) => ({
    playerId,
    verdict: Verdict.LEFT,
    score: undefined,
    role: "",
    unranked: Unranked.UNFINISHED,
    wasBeaten: false,
  }));
}

function resultOf(contest: Contest, ended: RoomMatchEnded, playerId: string): Result {
  const { score, role = "" } = ended.report?.seats.find((seat) => seat.playerId === playerId) ?? {};
  const verdict = verdictOf(contest, ended, playerId);
  const exit = lastExit(contest, ended, playerId);
  const wasBeaten = verdict === Verdict.LOST || (exit?.byId === playerId && exit.toBot);
  return { playerId, verdict, score, role, wasBeaten, unranked: whyUnranked(contest, ended, playerId) };
}

/** Undefined for someone who came back, or whom the game still gives a result, as it may to a player who was out. */
function lastExit(contest: Contest, ended: RoomMatchEnded, playerId: string): Exit | undefined {
  if (verdictOf(contest, ended, playerId) !== Verdict.LEFT) return undefined;
  return contest.exits.findLast((exit) => exit.playerId === playerId);
}

/** Whatever someone does to a seat can cost only themselves a win, and never spares them a defeat. */
function whyUnranked(contest: Contest, ended: RoomMatchEnded, playerId: string): Unranked {
  if (contest.firstBots > 0) return Unranked.BEGAN_WITH_BOTS;
  if (contest.holderIds.length === 1) return Unranked.NO_OPPONENT;
  if (ended.report?.ranked === false) return Unranked.BY_GAME;
  const exits = contest.peopleIds.flatMap((each) => lastExit(contest, ended, each) ?? []);
  if (exits.some((exit) => exit.playerId === playerId && exit.byId !== playerId)) return Unranked.SEAT_TAKEN;
  const hasOusted = exits.some(({ byId, toBot }) => byId === playerId && toBot);
  return hasOusted && ended.winnerIds.includes(playerId) ? Unranked.OUSTED_A_PLAYER : Unranked.UNSPECIFIED;
}

function verdictOf(contest: Contest, { winnerIds, report }: RoomMatchEnded, playerId: string): Verdict {
  if (winnerIds.includes(playerId)) return Verdict.WON;
  const seat = report?.seats.find((each) => each.playerId === playerId);
  if (!seat && !contest.holderIds.includes(playerId)) return Verdict.LEFT;
  // Games need not name a bot among the winners.
  const hadBot = contest.firstBots > 0 || contest.exits.some(({ toBot }) => toBot);
  const drew = seat?.drew ?? (!report && winnerIds.length === 0 && !hadBot);
  return drew ? Verdict.DRAWN : Verdict.LOST;
}
