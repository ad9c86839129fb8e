import { Verdict } from "@orrery/protocol/lobby/v1/records";
import type { RoomMatchEnded } from "@orrery/protocol/platform/v1/rooms";
import type { Contest } from "../contest.ts";
import type { Result } from "../results.ts";

export interface Side {
  readonly playerIds: readonly string[];
  /** The lowest did best. */
  readonly place: number;
  /** Names a team at a table of this size. Its advantage is rated like a player, so that no player is credited with it. */
  readonly edgeId?: string | undefined;
}

/** What a match says of its players' strengths. */
export interface Outcome {
  /** Those who played to the end. */
  readonly sides: readonly Side[];
  /** The first to go first. */
  readonly quitterIds: readonly string[];
  /** Otherwise it changes only the quitters' ratings. */
  readonly counts: boolean;
}

const PLACES: Partial<Record<Verdict, number>> = { [Verdict.WON]: 1, [Verdict.DRAWN]: 2 };
export const LAST_PLACE = 3;

export function outcomeOf(contest: Contest, { report }: RoomMatchEnded, judged: readonly Result[]): Outcome {
  const counts = report?.ranked !== false;
  const seats = new Map(report?.seats.map((seat) => [seat.playerId, seat]));
  const idsWith = (wanted: Verdict): string[] =>
    judged.filter(({ verdict }) => verdict === wanted).map(({ playerId }) => playerId);
  const winnerIds = idsWith(Verdict.WON);
  // Where no bot takes a seat, the lobby hears only that its player left the room, perhaps with their part done.
  const hadFinished = (playerId: string): boolean =>
    winnerIds.includes(playerId) ? seats.get(playerId)?.team === undefined : !counts && winnerIds.length === 0;
  const quitters = new Set([
    ...contest.exits.map(({ playerId }) => playerId).filter((playerId) => idsWith(Verdict.LEFT).includes(playerId)),
    ...(contest.abandonerIds ?? []).filter((playerId) => !hadFinished(playerId)),
    ...(counts ? [] : idsWith(Verdict.LOST).filter((playerId) => seats.get(playerId)?.gaveUp)),
  ]);

  const stayers = judged.filter(({ playerId }) => !quitters.has(playerId));
  const teams = Map.groupBy(stayers, ({ playerId }) => seats.get(playerId)?.team ?? playerId);
  const sides = Array.from(teams, ([team, members]) => ({
    playerIds: members.map(({ playerId }) => playerId),
    place: Math.min(...members.map(({ verdict }) => PLACES[verdict] ?? LAST_PLACE)),
    edgeId: typeof team === "number" ? edgeIdOf(team, contest.holderIds.length) : undefined,
  }));
  return { sides, quitterIds: [...quitters], counts };
}

/** No player's id has a space. */
export const edgeIdOf = (team: number, seats: number): string => `team ${team} at ${seats}`;

export const playersOf = ({ sides, quitterIds }: Outcome): string[] => [
  ...sides.flatMap(({ playerIds }) => playerIds),
  ...quitterIds,
];
