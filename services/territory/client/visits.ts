import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { language, profile, type Remote, storedUntilSignOut } from "#kit";
import { territory } from "./territory.ts";

const MAX_VISITS = 12;

/** The worlds last opened on this device. An unlisted one is found again here, without its link. */
const visits = storedUntilSignOut<{ playerId?: string; worlds: WorldSummary[] }>("territory.visits", { worlds: [] });

export function visited(): WorldSummary[] {
  return visits.value.playerId === profile.value?.playerId ? visits.value.worlds : [];
}

export function isPreview(worldId: string): boolean {
  return worldId.startsWith("preview-");
}

/** Without `world`, it is forgotten. */
export function noteVisit(worldId: string, world: WorldSummary | undefined): void {
  if (isPreview(worldId)) return;
  const others = visited().filter((each) => each.worldId !== worldId);
  visits.value = {
    playerId: profile.value?.playerId,
    worlds: (world ? [world, ...others] : others).slice(0, MAX_VISITS),
  };
}

/** The server's list, after any world that only this device knows the player has opened. */
export function useWorlds(): Remote<WorldSummary[]> {
  const list = territory.useQuery("listWorlds", { language: language.value }, { keep: true });
  const listed = list.value?.worlds ?? [];
  const unlisted = visited().filter(({ worldId }) => !listed.some((each) => each.worldId === worldId));
  return { ...list, value: list.value || unlisted.length > 0 ? [...unlisted, ...listed] : undefined };
}

/** Those that the player has opened or played and not finished, the last opened first. */
export function useWorldsUnderWay(): WorldSummary[] {
  const lastFirst = visited().map(({ worldId }) => worldId);
  const placeOf = ({ worldId }: WorldSummary): number => [...lastFirst, worldId].indexOf(worldId);
  return (useWorlds().value ?? [])
    .filter(({ worldId, cellCount, progress }) => {
      const done = progress?.completedCells ?? 0;
      return !isPreview(worldId) && done < cellCount && (done > 0 || lastFirst.includes(worldId));
    })
    .sort((one, other) => placeOf(one) - placeOf(other));
}
