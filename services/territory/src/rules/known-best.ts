import { ChallengeKind, type Difficulty } from "@orrery/protocol/territory/v1/play";
import { lessonOn, orNormal } from "./challenge.ts";
import type { Journey } from "./journey-state.ts";
import type { World } from "./world.ts";

/** A refreshing cell runs out of questions. This is the player's best from other rounds that dealt the same ones. */
export function knownBest(
  { bests }: Journey,
  world: World,
  { cellId, round, difficulty }: { cellId: string; round: number; difficulty: Difficulty },
): number {
  if (world.layout.kindOf(cellId, round) !== ChallengeKind.QUIZ) return 0;
  const dealtIn = (some: number): string =>
    lessonOn(world, cellId, some)
      .hand(orNormal(difficulty))
      .map(({ index }) => index)
      .sort()
      .join();
  const dealt = dealtIn(round);
  let best = 0;
  for (const [key, score] of Object.entries(bests)) {
    if (score <= best || !key.startsWith(cellId)) continue;
    const [, kind, other] = key.split(" ");
    if (kind === ChallengeKind.QUIZ && Number(other) !== round && dealtIn(Number(other)) === dealt) best = score;
  }
  return best;
}
