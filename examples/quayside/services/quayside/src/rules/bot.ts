import { Action, type Claim, type Move, type View } from "@orrery/protocol/quayside/v1/game";
import type { Random } from "@orrery/rules";
import { fishFor, isTrue, movesOf } from "./moves.ts";
import { deckSizeOf, FORFEIT, keptOf } from "./state.ts";

/** The most fish by which it misjudges a move, so that nobody can read its hand from its choice. */
const WHIM = 1.2;
/** In fish: what a card spent on a chase would have added to its next raid. */
const CARD_WORTH = 0.9;
/** In fish: how much better than even a call must look. */
const CAUTION = 0.3;

/** Makes the move that it expects the most fish from, give or take a whim. */
export function bot(view: View, random: Random): Move {
  // One whim for each claim, or a bluff would get one for every card that could make it.
  const whim = ({ action, animal }: Move): number => random.fork(`${action} ${animal}`).fraction() * WHIM;
  const rated = movesOf(view, view.seat).map((move) => ({ move, worth: worthOf(view, move) + whim(move) }));
  return rated.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}

function worthOf(view: View, move: Move): number {
  const { claim } = view;
  if (move.action === Action.PASS) return 0;
  if (claim && move.action === Action.CALL) {
    const doubt = chanceOfBluff(view, claim);
    // What a bluffer loses counts too, and the more so the fewer rivals there are.
    const rivals = new Set(view.places.map(({ team }) => team)).size - 1;
    return doubt * (claim.haul + claim.haul / rivals) - (1 - doubt) * FORFEIT - CAUTION;
  }
  const haul = claim ? claim.haul - keptOf(claim.haul) : fishFor(view, move.animal);
  const risk = isTrue(move) ? 0 : chanceOfCall(view, haul);
  const expected = (1 - risk) * haul - risk * FORFEIT;
  // Of two cards to bluff with, it keeps the one whose pile is richer.
  const spent = isTrue(move) ? 0 : fishFor(view, move.card) / 20;
  return expected - spent - (claim ? CARD_WORTH : 0);
}

/** A bigger haul draws more calls, and so does a table that has been calling. */
function chanceOfCall({ news }: View, haul: number): number {
  const calls = news.filter(({ card }) => card).length;
  return Math.min(1, (calls + haul / 4) / (news.length + 3));
}

/** From the cards that it can see, and what calls have shown of the claimant so far. */
function chanceOfBluff({ piles, places }: View, { seat, animal }: Claim): number {
  const { hand = [], caught = 0, cleared = 0 } = places[seat] ?? {};
  const seen = places.flatMap((place) => place.hand).filter(Boolean);
  const unseen = deckSizeOf(piles) - seen.length;
  const copies = piles.find((pile) => pile.animal === animal)?.copies ?? 0;
  const left = copies - seen.filter((card) => card === animal).length;
  let lacks = 1;
  for (let drawn = 0; drawn <= hand.length; drawn++) lacks *= 1 - left / (unseen - drawn);
  const nerve = (1 + 2 * caught) / (3 + caught + cleared);
  return (lacks * nerve) / (lacks * nerve + 1 - lacks);
}
