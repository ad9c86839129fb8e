import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { language, profile, type Remote, storedUntilSignOut } from "#kit";
import { territory } from "./territory.ts";

const MAX_VISITS = 12;

/** The worlds last opened on this device. An unlisted one is found again here, without its link. */
const visits = storedUntilSignOut<{ playerId?: string; worlds: WorldSummary[] }>("territory.visits", { worlds: [] });

function visited(): WorldSummary[] {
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
