// What happens while nobody is to move.
import { Action, type Claim } from "@orrery/protocol/quayside/v1/game";
import type { Random } from "@orrery/rules";
import { type Content, clockwise, type Event, HAND, type State, without } from "./state.ts";

/** A call goes before a chase, and then the nearest seat, so a quick thumb or a fast network wins nothing. */
export function settle(state: State, claim: Claim): Event {
  const answers = clockwise(state, claim.seat).map((seat) => ({ seat, answer: state.places[seat]?.answer }));
  const caller = answers.find(({ answer }) => answer?.action === Action.CALL);
  if (caller) return { type: "ClaimCalled", seat: caller.seat };
  const chaser = answers.find(({ answer }) => answer?.action === Action.CHASE);
  if (!chaser?.answer) return { type: "ClaimPassed" };
  return { type: "ClaimChased", seat: chaser.seat, animal: chaser.answer.animal, card: chaser.answer.card };
}

/** Everybody draws at the start, and later only who has just raided. Played cards are shuffled back in. */
export function draws(state: State, random: Random): Event[] {
  const { piles, places, first, settled, seats } = state;
  const cards = piles.flatMap(({ animal, copies }) => Array<string>(copies).fill(animal));
  const held = places.flatMap(({ hand }) => hand);
  const deck = random.shuffled(without(cards, held));
  return places.flatMap(({ hand }, seat) =>
    settled === 0 || seat === (first + settled - 1) % seats
      ? [{ type: "CardsDrawn", seat, cards: deck.splice(0, HAND - hand.length) }]
      : [],
  );
}

/** One fish for each bare pile, and a shoal for one pile, which tempts whoever lacks its animal. */
export function tide({ piles }: State, random: Random, { animals, shoals }: Content): Event {
  const bare = piles.filter(({ fish }) => fish === 0).map(({ animal }) => animal);
  const lucky = random.pick(animals.flatMap(({ name, share }) => Array<string>(share).fill(name)));
  return { type: "TideCame", fish: [...bare, ...Array<string>(random.pick(shoals)).fill(lucky)] };
}
