import type { Card, Enemy, Relic, Upgrade } from "@orrery/protocol/battle/v1/cards";
import type { CardCopy, Offer } from "@orrery/protocol/battle/v1/changes";
import { frozen, memoized } from "@orrery/rules";
import type { Catalog } from "../catalog.ts";
import type { CardDesign, EnemyDesign, RelicDesign, UpgradeDesign } from "../content.ts";
import { rulesText, termsOf } from "../text/abilities.ts";
import { cardText, movesText, relicOfferText, upgradeText } from "../text/designs.ts";
import { upgradeSlots } from "../upgrades.ts";

/** Wording a card costs more than playing it, so each face is made once, and frozen to be encoded once. */
export function remembered<Key extends object, Face>(
  make: (key: Key, catalog: Catalog) => Face,
): (key: Key, catalog: Catalog) => Face {
  const makers = memoized((catalog: Catalog) => memoized((key: Key) => frozen(make(key, catalog))));
  // Nearly every call is for the same catalog as the one before.
  let latest: { catalog: Catalog; faceOf: (key: Key) => Face } | undefined;
  return (key, catalog) => {
    if (latest?.catalog !== catalog) latest = { catalog, faceOf: makers(catalog) };
    return latest.faceOf(key);
  };
}

export const upgradeFace = remembered((upgrade: UpgradeDesign, catalog): Upgrade => {
  const { key, name, icon } = upgrade;
  return { key, name, icon, text: upgradeText(upgrade, catalog) };
});

export const designFace = remembered((design: CardDesign, catalog): Card => {
  const {
    key,
    name,
    icon,
    kind,
    rarity,
    cost,
    attribute,
    star,
    tribe = "",
    attack,
    health,
    attackCost,
    archetype = "",
  } = design;
  return {
    id: 0,
    key,
    name,
    icon,
    kind,
    rarity,
    cost,
    attribute,
    star,
    tribe,
    attack,
    health,
    attackCost,
    archetype,
    text: cardText(design, catalog),
    terms: termsOf(design),
    golden: false,
    upgradeSlots: upgradeSlots(design, false),
    upgrades: [],
  };
});

export const cardFace = remembered((copy: CardCopy, catalog): Card => {
  const design = catalog.designOf(copy);
  return {
    ...designFace(design, catalog),
    id: copy.id,
    attack: design.attack + copy.trainedAttack,
    health: design.health + copy.trainedHealth,
    golden: copy.golden,
    upgradeSlots: upgradeSlots(design, copy.golden),
    upgrades: copy.upgrades.map((key) => upgradeFace(catalog.upgrade(key), catalog)),
  };
});

export function offerFace({ key, golden }: Pick<Offer, "key" | "golden">, catalog: Catalog): Card {
  const design = catalog.card(key);
  return { ...designFace(design, catalog), golden, upgradeSlots: upgradeSlots(design, golden) };
}

export const relicFace = remembered((relic: RelicDesign, catalog): Relic => {
  const { key, name, icon, rarity } = relic;
  return { key, name, icon, rarity, text: rulesText(relic, catalog), terms: termsOf(relic) };
});

export const relicOfferFace = remembered(
  (relic: RelicDesign, catalog): Relic => ({ ...relicFace(relic, catalog), text: relicOfferText(relic, catalog) }),
);

export const relicFaces = remembered((keys: readonly string[], catalog) =>
  keys.map((key) => relicFace(catalog.relic(key), catalog)),
);

export const enemyFace = remembered((enemy: EnemyDesign, catalog): Enemy => {
  const { key, name, icon, rank, attribute, star, attack, health, lore } = enemy;
  return {
    key,
    name,
    icon,
    rank,
    attribute,
    star,
    attack,
    health,
    lore,
    text: rulesText(enemy, catalog),
    moves: movesText(enemy, catalog),
  };
});
