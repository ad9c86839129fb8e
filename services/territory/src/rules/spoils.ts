import { bonus, type Reward } from "@orrery/match/rules";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Stakes } from "@orrery/protocol/territory/v1/journey_events";
import type { Achievement, Result } from "@orrery/protocol/territory/v1/play";
import { newAchievements } from "./achievements.ts";
import { after } from "./evolve-journey.ts";
import { isSameFragment } from "./exploration.ts";
import type { Journey, JourneyEvent } from "./journey-state.ts";

export interface Claim {
  readonly playerId: string;
  readonly worldId: string;
  readonly stakes: Stakes;
}

export interface Spoils {
  readonly gains: Pick<Result, "openedCellIds" | "fragments" | "artifact" | "newChapter" | "achievements">;
  readonly events: JourneyEvent[];
}

/** Only the built-in world pays outside the daily cap, and a preview pays nothing. */
export function reward({ preview, capped }: Stakes, payment: Reward): Reward[] {
  return preview || payment.coins === 0 ? [] : [{ ...payment, capped }];
}

/** What comes of a completed cell, which `journey` already holds. Anything won since the stakes were set is left out. */
export function spoilsOf(journey: Journey, claim: Claim, honours: readonly Achievement[] = []): Spoils {
  const { playerId, worldId, stakes } = claim;
  const openedCellIds = stakes.opensCellIds.filter((cellId) => !journey.cells[cellId]);
  const found = stakes.fragments.filter((each) => !journey.fragments.some((had) => isSameFragment(had, each)));
  const artifact = journey.artifacts.includes(stakes.artifact) ? Artifact.UNSPECIFIED : stakes.artifact;
  const newChapter = stakes.chapters > journey.chapters ? stakes.chapters : 0;

  const events = found.map((each): JourneyEvent => ({ ...each, type: "FragmentFound" }));
  if (openedCellIds.length > 0) events.push({ type: "CellsOpened", cellIds: openedCellIds });
  if (newChapter > 0) events.push({ type: "ChapterOpened", number: newChapter });
  if (artifact !== Artifact.UNSPECIFIED) {
    events.push({ type: "ArtifactWon", artifact });
    if (!stakes.preview)
      events.push({ type: "ArtifactAssembled", playerId, worldId, artifact, builtIn: !stakes.capped });
  }
  const wholeWorld = { name: "whole_world", coins: stakes.wholeWorldCoins };
  const achievements = newAchievements(after(journey, events), [...honours, wholeWorld]);
  for (const { name, coins } of achievements) {
    const [cause, reason] = [`territory:achievement:${worldId}:${name}`, `territory.achievement.${name}`];
    events.push(
      { type: "AchievementEarned", name, coins },
      ...reward(stakes, bonus({ playerId, coins, cause, reason })),
    );
  }
  const fragments = found.flatMap(({ fragment }) => fragment ?? []);
  return { gains: { openedCellIds, fragments, artifact, newChapter, achievements }, events };
}
