import { Random } from "@orrery/rules";
import { MAX_QUESTIONS } from "../limits.ts";
import type { PlayedDifficulty } from "../scoring.ts";
import type { Syllabus } from "../syllabus.ts";
import { type Card, type Deck, placesIn } from "../topic.ts";

export interface Seat {
  readonly difficulty: PlayedDifficulty;
  readonly refreshes: boolean;
}

const DRAWS = 4;
const CARDS_WEIGHED = 16;
/** Two questions that meet again make two quizzes more alike than one that is asked again. */
const PAIR_WEIGHT = 4;

const ascending = (one: number, other: number): number => one - other;
const keyOf = (hand: Deck): string =>
  hand
    .map(({ index }) => index)
    .sort(ascending)
    .join();
const pairOf = ({ index: one }: Card, { index: other }: Card): number =>
  Math.min(one, other) * MAX_QUESTIONS + Math.max(one, other);

function* combinations(deck: Deck, length: number, from = 0): Generator<Card[]> {
  if (length === 0) return yield [];
  for (let at = from; at <= deck.length - length; at++) {
    for (const rest of combinations(deck, length - 1, at + 1)) yield [deck[at] as Card, ...rest];
  }
}

/** Keeps count of the quizzes in a world, and finds ones that it does not have. */
export class Dealer {
  readonly #syllabus: Syllabus;
  readonly #random = new Random("dealer");
  readonly #hands = new Set<string>();
  /** A refreshing hand moves along its deck, so it comes to equal any other that has the same gaps. */
  readonly #gaps = { fixed: new Set<string>(), moving: new Set<string>() };
  /** A card paired with itself counts its uses. */
  readonly #pairs = new Map<number, number>();
  /** By deck and length: the hands not yet looked at, or null when there is none. */
  readonly #unseen = new Map<Deck, (Generator<Card[]> | null)[]>();

  constructor(syllabus: Syllabus) {
    this.#syllabus = syllabus;
  }

  has(hand: Deck): boolean {
    return this.#hands.has(keyOf(hand));
  }

  /** No other cell asks it, in any round. */
  isFree(hand: Deck, seat: Seat): boolean {
    if (this.has(hand)) return false;
    const gaps = this.#gapsOf(hand, seat);
    return !this.#gaps.moving.has(gaps) && !(seat.refreshes && this.#gaps.fixed.has(gaps));
  }

  take(hand: Deck, seat: Seat): void {
    this.#hands.add(keyOf(hand));
    this.#gaps[seat.refreshes ? "moving" : "fixed"].add(this.#gapsOf(hand, seat));
    for (const [at, card] of hand.entries()) {
      for (const other of hand.slice(at)) this.#pairs.set(pairOf(card, other), this.#met(card, other) + 1);
    }
  }

  /** A new hand from the first of `decks` that has one left, with `kept` in it if that is easily done. */
  draw(decks: readonly Deck[], length: number, seat: Seat, kept: Deck): Deck | undefined {
    for (const deck of decks) {
      const unseen = this.#unseen.get(deck) ?? [];
      this.#unseen.set(deck, unseen);
      if (unseen[length] === null) continue;
      let second: Deck | undefined;
      for (let draws = 0; draws < DRAWS; draws++) {
        const hand = this.filled(deck, length, kept);
        if (this.isFree(hand, seat)) return hand;
        if (!this.has(hand)) second ??= hand;
      }
      if (second) return second;
      const hands = unseen[length] ?? combinations(deck, length);
      unseen[length] = hands;
      // A `for … of` would close the generator on leaving.
      for (let next = hands.next(); !next.done; next = hands.next()) if (!this.has(next.value)) return next.value;
      unseen[length] = null;
    }
    return undefined;
  }

  /** Adds to `kept` the cards that have been dealt least, and least often together. */
  filled(deck: Deck, length: number, kept: Deck): Deck {
    const sample = new Set<Card>();
    while (sample.size < Math.min(deck.length, CARDS_WEIGHED)) sample.add(this.#random.pick(deck));
    const hand = [...kept];
    const wear = (card: Card): number =>
      hand.reduce((sum, other) => sum + PAIR_WEIGHT * this.#met(card, other), this.#met(card, card));
    while (hand.length < length) {
      const offers = [...sample].filter((card) => !hand.includes(card)).map((card) => ({ card, wear: wear(card) }));
      hand.push(offers.reduce((best, offer) => (offer.wear < best.wear ? offer : best)).card);
    }
    return hand;
  }

  #met(card: Card, other: Card): number {
    return this.#pairs.get(pairOf(card, other)) ?? 0;
  }

  #gapsOf(hand: Deck, { difficulty }: Seat): string {
    const deck = this.#syllabus.deckOf(hand, difficulty);
    const places = hand.map((card) => placesIn(deck).get(card) ?? 0).sort(ascending);
    const gaps = places.map((place, at) => (places[at + 1] ?? (places[0] ?? 0) + deck.length) - place);
    const [least] = gaps.map((_, at) => [...gaps.slice(at), ...gaps.slice(0, at)].join()).sort();
    return `${deck[0]?.index} ${least}`;
  }
}
