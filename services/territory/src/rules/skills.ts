import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { Skill } from "@orrery/protocol/territory/v1/territory";
import { memoized } from "@orrery/rules";
import type { Journey } from "./journey-state.ts";
import { MINI_GAME_KINDS } from "./layout.ts";

const KINDS = [ChallengeKind.QUIZ, ...MINI_GAME_KINDS];
/** The points at which each rank begins. The top takes about six cells on Hard. */
const RANKS = [0, 1, 800, 2000, 3600, 6000];

/** By kind, the best score on each cell. */
const cellBestsOf = memoized((bests: Journey["bests"]) => {
  const byKind = new Map<string, Map<string, number>>();
  for (const key in bests) {
    const [cellId = "", kind = ""] = key.split(" ");
    const byCell = byKind.get(kind) ?? new Map<string, number>();
    byKind.set(kind, byCell.set(cellId, Math.max(byCell.get(cellId) ?? 0, bests[key] ?? 0)));
  }
  return byKind;
});

/** Only each cell's best counts, and each question once, so repetition raises no rank. */
export function skillOf({ bests, quizPoints }: Journey, kind: ChallengeKind): Skill {
  const scores = [...(cellBestsOf(bests).get(kind)?.values() ?? [])];
  const points = (kind === ChallengeKind.QUIZ ? Object.values(quizPoints) : scores).reduce(
    (sum, score) => sum + score,
    0,
  );
  const rank = RANKS.findLastIndex((from) => from <= points);
  return {
    kind,
    rank,
    points,
    rankFromPoints: RANKS[rank] ?? 0,
    nextRankAtPoints: RANKS[rank + 1] ?? 0,
    bestScore: scores.reduce((best, score) => Math.max(best, score), 0),
  };
}

export function skillsOf(journey: Journey): Skill[] {
  return KINDS.map((kind) => skillOf(journey, kind));
}
