// These read only what a view holds, so the rules, the bot and the screen all agree on what is legal.
import { Action, type Claim, type Move, type Pile, type Place } from "@orrery/protocol/quayside/v1/game";
import { FORFEIT, SMALLEST_CHASE } from "./state.ts";

interface Table {
  readonly piles: readonly Pile[];
  readonly places: readonly Place[];
  readonly claim: Claim | undefined;
}

export const PASS: Move = { action: Action.PASS, animal: "", card: "" };
export const CALL: Move = { action: Action.CALL, animal: "", card: "" };

export const isTrue = ({ animal, card }: Move): boolean => animal === card;
export const fishFor = ({ piles }: Table, animal: string): number =>
  piles.find((pile) => pile.animal === animal)?.fish ?? 0;
export const chaserOf = ({ piles }: Table, animal: string): string =>
  piles.find((pile) => pile.animal === animal)?.chasedBy ?? "";

/** The safest first: a pass, or the true raid that brings the most. */
export function movesOf(table: Table, seat: number | undefined): Move[] {
  const { piles, places, claim } = table;
  const own = places[seat ?? -1];
  if (!own) return [];
  const claiming = (action: Action, animal: string): Move[] =>
    [...new Set(own.hand)].map((card) => ({ action, animal, card }));

  if (!claim) {
    const richestFirst = piles.toSorted((one, other) => other.fish - one.fish);
    const raids = richestFirst.flatMap(({ animal }) => claiming(Action.RAID, animal));
    return [...raids.filter(isTrue), ...raids.filter((raid) => !isTrue(raid))];
  }
  if (own.team === places[claim.seat]?.team) return [];
  // The last card is kept for the seat's own raid.
  const canChase = claim.haul >= SMALLEST_CHASE && own.hand.length > 1;
  return [
    PASS,
    ...(own.fish >= FORFEIT ? [CALL] : []),
    ...(canChase ? claiming(Action.CHASE, chaserOf(table, claim.animal)) : []),
  ];
}
