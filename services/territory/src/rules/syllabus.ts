import type { QuestionBank } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Site } from "./board.ts";
import { identityOf } from "./identity.ts";
import { DIFFICULTIES, FULL_TERMS, type PlayedDifficulty } from "./scoring.ts";
import {
  type Card,
  type Deck,
  easiestFirst,
  isOneTopic,
  LONGEST_QUIZ,
  makeTopic,
  placesIn,
  type Topic,
  topicOf,
} from "./topic.ts";

export type { Card };

/** What one cell asks. It is the same for every player, so that their scores compare. */
export interface Lesson {
  readonly oneTopic: boolean;
  hand(difficulty: PlayedDifficulty): Card[];
}

/** Shares a bank's questions out among a world's cells. */
export class Syllabus {
  readonly bank: QuestionBank;
  readonly cards: Deck;
  readonly #named = new Map<string, Topic>();
  /** Of the questions whose topics are too small for a quiz. */
  readonly #mixed: Topic | undefined;
  #byIdentity: ReadonlyMap<string, Card> | undefined;
  /** Topics take turns, each as often as it has hands to deal. */
  readonly #turns: { readonly topic: Topic; readonly hand: number }[];

  constructor(bank: QuestionBank) {
    this.bank = bank;
    const cards = bank.questions.map((question, index) => ({ index, question }));
    this.cards = cards;
    const leftOver: Card[] = [];
    for (const [name, group] of Map.groupBy(cards, topicOf)) {
      if (name !== "" && group.length >= LONGEST_QUIZ) this.#named.set(name, makeTopic(group));
      else leftOver.push(...group);
    }
    const topics = [...this.#named.values()];
    if (leftOver.length > 0) {
      const toppedUp = [...new Set([...leftOver, ...cards])].slice(0, Math.max(leftOver.length, LONGEST_QUIZ));
      this.#mixed = makeTopic(toppedUp);
      topics.push(this.#mixed);
    }
    this.#turns = topics
      .flatMap((topic) => Array.from({ length: topic.hands }, (_, hand) => ({ topic, hand })))
      .sort((one, other) => one.hand / one.topic.hands - other.hand / other.topic.hands);
  }

  card(identity: string): Card | undefined {
    this.#byIdentity ??= new Map(this.cards.map((card) => [identityOf(card.question), card]));
    return this.#byIdentity.get(identity);
  }

  /** Undefined when the bank has none of them. */
  pinned(indexes: readonly number[]): Lesson | undefined {
    const cards = indexes.flatMap((index) => this.cards[index] ?? []);
    return cards.length > 0 ? { oneTopic: isOneTopic(cards), hand: () => cards } : undefined;
  }

  /** `hands` are identities, by difficulty. Each round moves them along their decks. Undefined when the bank lacks one. */
  dealt(hands: readonly (readonly string[])[] | undefined, round: number): Lesson | undefined {
    if (!hands?.flat().every((identity) => this.card(identity))) return undefined;
    const cards = DIFFICULTIES.map((difficulty, at) => {
      const hand = hands[at]?.flatMap((identity) => this.card(identity) ?? []) ?? [];
      const deck = this.deckOf(hand, difficulty);
      const places = hand.map((card) => ((placesIn(deck).get(card) ?? 0) + round * hand.length) % deck.length);
      return places
        .sort((one, other) => one - other)
        .map((place) => deck[place] as Card)
        .sort(easiestFirst);
    });
    return { oneTopic: isOneTopic(cards.flat()), hand: (difficulty) => cards[DIFFICULTIES.indexOf(difficulty)] ?? [] };
  }

  /** A region keeps to its topic, if the bank has it. */
  suits(card: Card, { region }: Site): boolean {
    return !this.#named.has(region?.topic ?? "") || topicOf(card) === region?.topic;
  }

  /** What a cell may draw on, the most fitting first. It keeps to the topic of a card that it is `like`. */
  decks(site: Site, difficulty: PlayedDifficulty, like: Card | undefined): Deck[] {
    const { decks } = (like && (this.#named.get(topicOf(like)) ?? this.#mixed)) ?? this.#turnOf(site).topic;
    const wider = this.#named.has(site.region?.topic ?? "") ? [] : [this.cards];
    return [decks[difficulty], decks[Difficulty.NORMAL], ...wider];
  }

  /** The narrowest deck that holds a hand. */
  deckOf(hand: Deck, difficulty: PlayedDifficulty): Deck {
    const topics = [hand[0] && this.#named.get(topicOf(hand[0])), this.#mixed];
    const decks = topics.flatMap((topic) => (topic ? [topic.decks[difficulty], topic.decks[Difficulty.NORMAL]] : []));
    return decks.find((deck) => hand.every((card) => placesIn(deck).has(card))) ?? this.cards;
  }

  /** The hand whose turn it is, which other cells may have too. Each round deals the topic's next. */
  lesson(site: Site, round = 0): Lesson {
    const { topic, hand } = this.#turnOf(site);
    return {
      oneTopic: topic.oneTopic,
      hand(difficulty) {
        const deck = topic.decks[difficulty];
        const length = Math.min(FULL_TERMS[difficulty].questionCount, deck.length);
        const first = (hand + round) * length;
        return Array.from({ length }, (_, nth) => deck[(first + nth) % deck.length] as Card).sort(easiestFirst);
      },
    };
  }

  #turnOf({ region, ordinal, ordinalInRegion }: Site): { topic: Topic; hand: number } {
    const regional = this.#named.get(region?.topic ?? "");
    if (regional) return { topic: regional, hand: ordinalInRegion };
    const turn = this.#turns[ordinal % this.#turns.length];
    if (!turn) throw new Error("A world cannot be played without questions");
    const lap = Math.floor(ordinal / this.#turns.length);
    return { topic: turn.topic, hand: turn.hand + lap * turn.topic.hands };
  }
}
