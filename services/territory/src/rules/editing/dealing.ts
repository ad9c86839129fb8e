import type { Arrangement } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Site } from "../board.ts";
import { lessonOn } from "../challenge.ts";
import { identityOf } from "../identity.ts";
import { MAX_CELLS } from "../limits.ts";
import { DIFFICULTIES } from "../scoring.ts";
import { type Card, type Deck, easiestFirst } from "../topic.ts";
import type { Stage } from "../world.ts";
import { Dealer, type Seat } from "./dealer.ts";

/** One cell at one difficulty. */
interface Quiz extends Seat {
  readonly cellId: string;
  readonly decks: readonly Deck[];
  readonly length: number;
  /** The last edition asked this here. */
  readonly isStanding: boolean;
  /** It is the first that a newcomer plays, so it has first choice. */
  readonly isDoor: boolean;
  hand: Deck;
}

const identities = (hand: Deck): string[] => hand.map(({ question }) => identityOf(question));

/** By difficulty. A cell that was off the map, or no quiz, still has what it was once dealt. */
function formerHands(previous: Stage | undefined, cellId: string): string[][] | undefined {
  if (!previous?.layout.quizSite(cellId)) return previous?.layout.dealt(cellId);
  const lesson = lessonOn(previous, cellId, 0);
  return DIFFICULTIES.map((difficulty) => identities(lesson.hand(difficulty)));
}

/**
 * Swaps each card for an easier one of the deck, while it has any. The built-in world also prefers questions of one tap,
 * whereas an organiser's mix of kinds is their own choice.
 */
function gentlest(hand: Deck, deck: Deck, { board }: Stage): Deck {
  const effort = ({ question }: Card): number => Number(board.chart.invented && question.kind !== undefined);
  return [...new Set([...hand, ...deck])]
    .sort((one, other) => easiestFirst(one, other) || effort(one) - effort(other))
    .slice(0, hand.length);
}

/** A cell keeps its questions, unless it is the turn of one that the bank has gained. */
function quizzesOn(cellId: string, site: Site, next: Stage, previous: Stage | undefined, gained: Set<Card>): Quiz[] {
  const { syllabus, layout } = next;
  const lesson = syllabus.lesson(site);
  const inTurn = DIFFICULTIES.map((difficulty) => lesson.hand(difficulty));
  const former = formerHands(previous, cellId)?.map((hand) =>
    hand.flatMap((identity) => syllabus.card(identity) ?? []).filter((card) => syllabus.suits(card, site)),
  );
  const [like] = former?.flat() ?? [];
  const keeps = like !== undefined && !inTurn.flat().some((card) => gained.has(card));
  const refreshes = layout.refreshHours(cellId) > 0;
  const wasQuiz = previous?.layout.quizSite(cellId) !== undefined;
  const isStanding = keeps && wasQuiz && (!refreshes || previous.layout.refreshHours(cellId) > 0);
  return DIFFICULTIES.map((difficulty, at) => {
    const [hand = [], { length } = []] = [(keeps ? former : inTurn)?.[at], inTurn[at]];
    const decks = syllabus.decks(site, difficulty, keeps ? like : undefined);
    const isDoor = !keeps && difficulty === Difficulty.EASY && layout.gates.startCellIds.includes(cellId);
    const dealt = isDoor ? gentlest(hand, decks[0] ?? [], next) : hand;
    return { cellId, difficulty, refreshes, decks, length, hand: dealt, isStanding, isDoor };
  });
}

/** Gives each cell its questions: those that it had, or else a quiz that no other cell has, while the bank has one. */
export function deal(next: Stage, previous: Stage | undefined): Pick<Arrangement, "questionIdentities" | "deals"> {
  const { board, layout, syllabus } = next;
  const dealer = new Dealer(syllabus);
  const gained = new Set(syllabus.cards.filter(({ question }) => !previous?.syllabus.card(identityOf(question))));
  for (const { cellId, questionIndexes } of layout.plan.cells) {
    const pinned = syllabus.pinned(questionIndexes)?.hand(Difficulty.NORMAL) ?? [];
    for (const card of pinned) gained.delete(card);
    const isAsked = pinned.length > 0 && board.has(cellId) && layout.kindOf(cellId, 0) === ChallengeKind.QUIZ;
    if (isAsked) dealer.take(pinned, { difficulty: Difficulty.NORMAL, refreshes: false });
  }
  const quizzes = board.chart.cells.flatMap(({ cellId }) => {
    const site = layout.quizSite(cellId);
    return site ? quizzesOn(cellId, site, next, previous, gained) : [];
  });

  const settle = (some: Quiz[], mayStay: (quiz: Quiz) => boolean): Quiz[] =>
    some.filter((quiz) => {
      const stays = quiz.hand.length === quiz.length && mayStay(quiz);
      if (stays) dealer.take(quiz.hand, quiz);
      return !stays;
    });
  // Only new questions undo a repeat, or freeing one cell's quiz would change another cell.
  const moved = settle(quizzes, ({ isStanding, hand }) => isStanding && (gained.size === 0 || !dealer.has(hand)));
  const fixedFirst = moved.sort(
    (one, other) => Number(one.refreshes) - Number(other.refreshes) || Number(other.isDoor) - Number(one.isDoor),
  );
  for (const quiz of settle(fixedFirst, (each) => dealer.isFree(each.hand, each))) {
    const { decks, length, hand } = quiz;
    const drawn = dealer.draw(decks, length, quiz, hand.length < length ? hand : []);
    quiz.hand = drawn ?? (hand.length < length ? dealer.filled(decks[0] ?? [], length, hand) : hand);
    dealer.take(quiz.hand, quiz);
  }

  const hands = new Map<string, Deck[]>();
  for (const { cellId, hand } of quizzes) hands.set(cellId, [...(hands.get(cellId) ?? []), hand]);
  const once = [...(previous?.board.chart.cells ?? []), ...(previous?.layout.plan.arrangement?.deals ?? [])];
  for (const { cellId } of once) {
    const former = hands.has(cellId) || hands.size >= 2 * MAX_CELLS ? undefined : formerHands(previous, cellId);
    if (former)
      hands.set(
        cellId,
        former.map((hand) => hand.flatMap((identity) => syllabus.card(identity) ?? [])),
      );
  }
  const deals = [...hands.keys()].sort().map((cellId) => {
    const [easy = [], normal = [], hard = []] = (hands.get(cellId) ?? []).map((hand) =>
      hand.map(({ index }) => index).sort((one, other) => one - other),
    );
    return { cellId, easy, normal, hard };
  });
  return { questionIdentities: identities(syllabus.cards), deals };
}
