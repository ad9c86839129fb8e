import type { Question, QuestionBank } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import type { Site } from "./board.ts";
import { FULL_TERMS, type PlayedDifficulty } from "./scoring.ts";

export interface Card {
  /** The question's place in the bank. */
  readonly index: number;
  readonly question: Question;
}

/** What one cell asks. It is the same for every player, so that their scores compare. */
export interface Lesson {
  readonly oneTopic: boolean;
  hand(difficulty: PlayedDifficulty): Card[];
}

interface Topic {
  readonly oneTopic: boolean;
  readonly decks: Readonly<Record<PlayedDifficulty, readonly Card[]>>;
  /** How many cells it fills before a question comes round again. */
  readonly hands: number;
}

const LONGEST_QUIZ = FULL_TERMS[Difficulty.HARD].questionCount;
const RANKS: Readonly<Record<Difficulty, number>> = {
  [Difficulty.EASY]: 0,
  [Difficulty.UNSPECIFIED]: 1,
  [Difficulty.NORMAL]: 1,
  [Difficulty.HARD]: 2,
};

const topicOf = ({ question }: Card): string => question.topic?.original ?? "";
const easiestFirst = (one: Card, other: Card): number =>
  RANKS[one.question.difficulty] - RANKS[other.question.difficulty];

function isOneTopic(cards: readonly Card[]): boolean {
  const names = new Set(cards.map(topicOf));
  return names.size === 1 && !names.has("");
}

/** Easy draws on the easier half of a topic, Hard on the harder half, and Normal on all of it. */
function makeTopic(cards: readonly Card[]): Topic {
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

/** Shares a bank's questions out among a world's cells. */
export class Syllabus {
  readonly bank: QuestionBank;
  readonly #named = new Map<string, Topic>();
  /** Topics take turns, each as often as it has hands to deal. */
  readonly #turns: { readonly topic: Topic; readonly hand: number }[];

  constructor(bank: QuestionBank) {
    this.bank = bank;
    const cards = bank.questions.map((question, index) => ({ index, question }));
    const leftOver: Card[] = [];
    for (const [name, group] of Map.groupBy(cards, topicOf)) {
      if (name !== "" && group.length >= LONGEST_QUIZ) this.#named.set(name, makeTopic(group));
      else leftOver.push(...group);
    }
    const topics = [...this.#named.values()];
    if (leftOver.length > 0) {
      const toppedUp = [...new Set([...leftOver, ...cards])].slice(0, Math.max(leftOver.length, LONGEST_QUIZ));
      topics.push(makeTopic(toppedUp));
    }
    this.#turns = topics
      .flatMap((topic) => Array.from({ length: topic.hands }, (_, hand) => ({ topic, hand })))
      .sort((one, other) => one.hand / one.topic.hands - other.hand / other.topic.hands);
  }

  /** Undefined when the bank has none of them. */
  pinned(indexes: readonly number[]): Lesson | undefined {
    const cards = indexes.flatMap((index) => {
      const question = this.bank.questions[index];
      return question ? { index, question } : [];
    });
    return cards.length > 0 ? { oneTopic: isOneTopic(cards), hand: () => cards } : undefined;
  }

  /** Each round deals the topic's next hand. */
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
