import { Rank } from "@orrery/protocol/battle/v1/cards";
import { isSeal } from "../rules/catalog.ts";
import type { Content, Effect } from "../rules/content.ts";
import { MAX_UNLOCKS } from "../rules/seed.ts";
import { ATTRIBUTES, attributeName } from "../shared/stars/index.ts";
import type { Placed } from "./seed-files.ts";

export type PlacedContent = {
  readonly [Name in Exclude<keyof Content, "tuning">]: Placed<Required<Content>[Name][number]>[];
};

/** Every effect inside a design, however deep. */
function effectsIn(value: unknown): Effect[] {
  if (typeof value !== "object" || value === null) return [];
  return "do" in value ? [value as Effect] : Object.values(value).flatMap(effectsIn);
}

function repeats<Value>(entries: readonly Placed<Value>[], field: keyof Value & string): string[] {
  return [...Map.groupBy(entries, ({ value }) => value[field])].flatMap(([name, [first, ...others]]) =>
    others.map(({ place }) => `${place}: The ${field} "${name}" is already used at ${first?.place}`),
  );
}

/** The problems that no single entry shows: repeats, and names of things that do not exist. */
export function referenceProblems(placed: PlacedContent): string[] {
  const { cards, upgrades, relics, enemies, encounters, acts, starters, difficulties, unlocks } = placed;
  const formations = acts.flatMap(({ value, place }) =>
    value.formations.map((formation) => ({ value: formation, place: `${place} (${formation.key})` })),
  );
  const problems = [
    ...[cards, upgrades, relics, enemies, [...encounters, ...formations]].flatMap((entries) =>
      repeats<{ key: string }>(entries, "key"),
    ),
    ...repeats(cards, "icon"),
    ...repeats(starters, "attribute"),
  ];
  const needCard = (place: string, key: string | undefined, mustBeSeal = false): void => {
    const card = cards.find(({ value }) => value.key === key)?.value;
    if (key && !card) problems.push(`${place}: There is no card "${key}"`);
    if (card && mustBeSeal && !isSeal(card)) problems.push(`${place}: "${key}" is not a seal, and cannot be summoned`);
  };
  const needEnemy = (place: string, key: string | null | undefined, minion: boolean): void => {
    const enemy = enemies.find(({ value }) => value.key === key)?.value;
    if (key && !enemy) problems.push(`${place}: There is no enemy "${key}"`);
    if (enemy && (enemy.rank === Rank.MINION) !== minion)
      problems.push(`${place}: "${key}" is ${minion ? "not " : ""}a minion`);
  };

  for (const { value, place } of [...cards, ...upgrades, ...relics, ...enemies, ...encounters]) {
    for (const effect of effectsIn(value)) {
      needCard(place, effect.card, effect.do === "summon");
      needEnemy(place, effect.enemy, true);
    }
  }
  for (const { value, place } of formations) {
    needEnemy(place, value.leader, false);
    for (const minion of value.minions) needEnemy(place, minion, true);
  }
  for (const { value, place } of starters) for (const key of value.cards) needCard(place, key);
  for (const { value, place } of difficulties) needCard(place, value.curse);
  for (const [index, { value, place }] of unlocks.entries()) {
    for (const key of value.cards) needCard(place, key);
    if (value.relic && !relics.some((relic) => relic.value.key === value.relic))
      problems.push(`${place}: There is no relic "${value.relic}"`);
    if (value.renown <= (unlocks[index - 1]?.value.renown ?? 0))
      problems.push(`${place}: It must ask for more renown than the unlock before it`);
    if (index === MAX_UNLOCKS) problems.push(`${place}: There can be at most ${MAX_UNLOCKS} unlocks`);
  }
  for (const attribute of ATTRIBUTES) {
    if (!starters.some(({ value }) => value.attribute === attribute))
      problems.push(`starters.yaml: ${attributeName(attribute)} has no starting cards`);
  }
  for (const name of ["acts", "encounters", "difficulties"] as const)
    if (placed[name].length === 0) problems.push(`${name}: There must be at least one`);
  return problems;
}
