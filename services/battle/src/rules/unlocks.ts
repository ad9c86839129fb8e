import type { Content, UnlockDesign } from "./content.ts";

export function unlockedAt(renown: number, { unlocks = [] }: Content): UnlockDesign[] {
  return unlocks.filter((unlock) => unlock.renown <= renown);
}

/** The cards that are not offered while only the first `count` unlocks are open. */
export function lockedCards(count: number, { unlocks = [] }: Content): string[] {
  return unlocks.slice(count).flatMap(({ cards }) => cards);
}

/** The relics that a player may start with: those from artifacts, then those from renown. */
export function startingRelicsOf(
  { startingRelics, renown }: { readonly startingRelics: readonly string[]; readonly renown: number },
  content: Content,
): string[] {
  const earned = startingRelics.filter((key) => content.relics.some((relic) => relic.key === key));
  return [...earned, ...unlockedAt(renown, content).flatMap(({ relic }) => relic ?? [])];
}
