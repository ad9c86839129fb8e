import { Reason } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { cardsLeft } from "../table/in-play.ts";
import { CERTAIN, type Ledger } from "./ledger.ts";
import { type Rulebook, villagerOf } from "./rulebook.ts";

/** For having answered at all. */
const GAVE_A_ROLE = -0.2;
/** Whoever had the card would have spoken up, and no enemy is ever dealt it. */
const UNCHALLENGED = -0.8;
/** Shared among the claimants, for each card too many. One of them lies, but not always for the wolves. */
const CLASH = 2.4;

/** The living who claim this family, or are known to have it. */
export function claimants({ seats }: MatchView, family: Family): number[] {
  const found: number[] = [];
  for (const { seat, alive, card, claimed } of seats)
    if (alive && (card?.family ?? claimed) === family) found.push(seat);
  return found;
}

/** How many of the living can truly claim it. A role that is gained in play has one holder at most. */
export function roomFor(view: MatchView, roles: Rulebook, family: Family): number {
  const villager = villagerOf(roles, family);
  if (!villager) return 0;
  return villager.maxDealt === 0 ? 1 : cardsLeft(view, family);
}

/** Counts the claims to each role against the deck. The bot takes its own for true, whatever its camp. */
export function weighClaims(view: MatchView, roles: Rulebook, ledger: Ledger): void {
  for (const { seat, alive, card, claimed } of view.seats) {
    if (!alive || claimed === Family.UNSPECIFIED || seat === view.me?.seat) continue;
    if (card) {
      if (card.family !== claimed) ledger.blame(seat, CERTAIN / 2, Reason.LIE);
      continue;
    }
    const all = claimants(view, claimed);
    const room = roomFor(view, roles, claimed);
    const excess = all.length - room;
    const doubted = all.filter((one) => one !== view.me?.seat && !view.seats[one]?.card);
    const isSafe = roles.every(({ family, camp }) => family !== claimed || camp === Camp.VILLAGE);
    if (room <= 0) ledger.blame(seat, CERTAIN, Reason.LIE);
    else if (excess > 0) {
      const rival = all.find((one) => one !== seat);
      ledger.blame(seat, (CLASH * excess) / doubted.length, Reason.CLASH, rival);
    } else ledger.shift(seat, excess === 0 && isSafe ? UNCHALLENGED : GAVE_A_ROLE);
  }
}
