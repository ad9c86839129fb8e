import type { Achievements } from "@orrery/match/rules";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import type { SeatResult } from "@orrery/protocol/platform/v1/match";
import { type Match, seatAt } from "./match.ts";

const FULL_TABLE_SEATS = 12;

type Facts = [match: Match, seat: number, result: SeatResult];

function wonFor(camp: Camp): (...facts: Facts) => boolean {
  return (match, seat, { won }) => won && seatAt(match, seat).camp === camp;
}

function isLastOfWinners(match: Match, seat: number): boolean {
  const winners = match.end?.ending?.winners ?? [];
  const [survivor, ...others] = winners.filter((id) => seatAt(match, id).alive);
  return survivor === seat && others.length === 0 && winners.length > 1;
}

export const achievements: Achievements<Facts> = {
  village: { coins: 50, isEarned: wonFor(Camp.VILLAGE) },
  wolves: { coins: 100, isEarned: wonFor(Camp.WOLVES) },
  sect: { coins: 200, isEarned: wonFor(Camp.SECT) },
  mayor: { coins: 100, isEarned: ({ mayor }, seat, { won }) => won && mayor === seat },
  last_alive: { coins: 150, isEarned: isLastOfWinners },
  full_table: { coins: 200, isEarned: ({ seats, setup }) => seats.length >= FULL_TABLE_SEATS && !setup.botsPlayed },
};
