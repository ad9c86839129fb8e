import type { AttemptFinished, PinnedQuiz, QuestionBest } from "@orrery/protocol/territory/v1/journey_events";
import type { Hand, Journey, JourneyEvent } from "./journey-state.ts";

type Measure = keyof QuestionBest;

export function handOf(bankHash: string, questions: readonly { index: number; identity: string }[]): Hand {
  return questions.map(({ index, identity }) => {
    const place = `${bankHash} ${index}`;
    return { identity: identity || place, place };
  });
}

export const pinnedHand = ({ bankHash, questions }: PinnedQuiz): Hand => handOf(bankHash, questions);

function bestsOn({ questionBests }: Journey, hand: Hand, measure: Measure): number[] {
  return hand.map(({ identity, place }) =>
    Math.max(questionBests[identity]?.[measure] ?? 0, questionBests[place]?.[measure] ?? 0),
  );
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function knownBest(journey: Journey, hand: Hand, measure: Measure = "coins"): number {
  return sum(bestsOn(journey, hand, measure));
}

/** Raises the lowest values, evenly, until all add up to at least `total`. */
function raisedTo(values: readonly number[], total: number): number[] {
  const raised = [...values];
  const highestFirst = [...values.entries()].sort(([, one], [, other]) => other - one);
  let left = total;
  for (const [rank, [at, value]] of highestFirst.entries()) {
    const even = Math.max(value, Math.floor(left / (values.length - rank)));
    raised[at] = even;
    left -= even;
  }
  return raised;
}

/** The bests on a hand once it has brought this much. */
export function bestsAfter(journey: Journey, hand: Hand, brought: QuestionBest): Record<string, QuestionBest> {
  const raise = (measure: Measure): number[] => raisedTo(bestsOn(journey, hand, measure), brought[measure]);
  const [coins, points] = [raise("coins"), raise("points")];
  return Object.fromEntries(
    hand.map(({ identity }, at) => [identity, { coins: coins[at] ?? 0, points: points[at] ?? 0 }]),
  );
}

export function raiseBests(journey: Journey, hand: Hand, brought: QuestionBest): JourneyEvent[] {
  const isRaised = (measure: Measure): boolean => brought[measure] > knownBest(journey, hand, measure);
  if (hand.length === 0 || !(isRaised("coins") || isRaised("points"))) return [];
  return [{ type: "QuestionBestsRaised", bests: bestsAfter(journey, hand, brought) }];
}

/** What a pass adds to a cell's rank, and the part of its score that is left out because other cells have it. */
export function rankingOf(
  journey: Journey,
  hand: Hand,
  cellId: string,
  score: number,
): { gain: number; repeated: number } {
  const counted = journey.quizPoints[cellId] ?? 0;
  const gain = Math.max(0, score - Math.max(counted, knownBest(journey, hand, "points")));
  return { gain, repeated: Math.max(0, score - counted - gain) };
}

/** What a pass counts for in every total: its score, less what the same questions have scored on other cells. */
export function countedPoints({ score, result }: AttemptFinished): number {
  return (score?.total ?? 0) - (result?.repeatedPoints ?? 0);
}

/** For the player to see. A place names its bank's hash, against which they could test guesses at the key. */
export function coinsByIdentity({ questionBests }: Journey): Record<string, number> {
  return Object.fromEntries(
    Object.entries(questionBests).flatMap(([key, { coins }]) => (key.includes(" ") ? [] : [[key, coins]])),
  );
}
