import type { Question } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { memoized, Random } from "@orrery/rules";
import { FULL_TERMS, type PlayedDifficulty } from "./scoring.ts";

export interface Card {
  /** The question's place in the bank. */
  readonly index: number;
  readonly question: Question;
}

export type Deck = readonly Card[];

export interface Topic {
  readonly oneTopic: boolean;
  readonly decks: Readonly<Record<PlayedDifficulty, Deck>>;
  /** How many cells it fills before a question comes round again. */
  readonly hands: number;
}

export const LONGEST_QUIZ = FULL_TERMS[Difficulty.HARD].questionCount;
const RANKS: Readonly<Record<Difficulty, number>> = {
  [Difficulty.EASY]: 0,
  [Difficulty.UNSPECIFIED]: 1,
  [Difficulty.NORMAL]: 1,
  [Difficulty.HARD]: 2,
};

export const topicOf = ({ question }: Card): string => question.topic?.original ?? "";
export const easiestFirst = (one: Card, other: Card): number =>
  RANKS[one.question.difficulty] - RANKS[other.question.difficulty];

export function isOneTopic(cards: Deck): boolean {
  const names = new Set(cards.map(topicOf));
  return names.size === 1 && !names.has("");
}

/** Easy draws on the easier half of a topic, Hard on the harder half, and Normal on all of it. */
export function makeTopic(cards: Deck): Topic {
  const random = new Random("syllabus");
  const shuffled = random.shuffled(cards);
  const ranked = shuffled.toSorted(easiestFirst);
  const half = (difficulty: PlayedDifficulty): number =>
    Math.max(FULL_TERMS[difficulty].questionCount, Math.ceil(cards.length / 2));
  return {
    oneTopic: isOneTopic(cards),
    decks: {
      [Difficulty.EASY]: random.shuffled(ranked.slice(0, half(Difficulty.EASY))),
      [Difficulty.NORMAL]: shuffled,
      [Difficulty.HARD]: random.shuffled(ranked.slice(-half(Difficulty.HARD))),
    },
    hands: Math.ceil(cards.length / FULL_TERMS[Difficulty.NORMAL].questionCount),
  };
}

export const placesIn = memoized((deck: Deck) => new Map(deck.map((card, place) => [card, place])));
