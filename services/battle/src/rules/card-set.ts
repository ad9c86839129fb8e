import type { ImportedSeal } from "@orrery/protocol/battle/v1/battle";
import { Attribute, CardKind, Rarity, Star } from "@orrery/protocol/battle/v1/cards";
import { textProblem } from "@orrery/rules";
import { TRIBES, type Tribe } from "../shared/glossary/index.ts";
import { catalogOf, isSeal } from "./catalog.ts";
import type { CardDesign, Content } from "./content.ts";
import { DRAFTED } from "./journey/offers.ts";

export const MAX_SET_CARDS = 15_000;
export const MAX_SET_STAT = 9999;
export const MAX_SET_COST = 9;
export const MAX_NAME_CHARACTERS = 80;

function sealProblem({ name, attribute, star, tribe, attack, health, cost, icon }: ImportedSeal): string | undefined {
  const nameProblem = textProblem(name, MAX_NAME_CHARACTERS);
  if (nameProblem) return `has a name that ${nameProblem}`;
  if (attribute === Attribute.UNSPECIFIED || star === Star.UNSPECIFIED) return "needs an attribute and a star";
  if (!Object.hasOwn(TRIBES, tribe)) return "needs one of the six tribes";
  if (!/^[a-z0-9-]{1,60}$/.test(icon)) return "needs an icon";
  return health < 1 || Math.max(attack, health) > MAX_SET_STAT || cost > MAX_SET_COST
    ? "has a number out of range"
    : undefined;
}

export function setProblem(name: string, seals: readonly ImportedSeal[]): string | undefined {
  const nameProblem = textProblem(name, MAX_NAME_CHARACTERS);
  if (nameProblem) return `The set's name ${nameProblem}.`;
  if (seals.length < 1 || seals.length > MAX_SET_CARDS) return `A set holds from 1 to ${MAX_SET_CARDS} cards.`;
  const index = seals.findIndex(sealProblem);
  return index < 0 ? undefined : `Card ${index + 1} ${sealProblem(seals[index] as ImportedSeal)}.`;
}

function designOf(
  { name, attribute, star, tribe, attack, health, cost, icon }: ImportedSeal,
  index: number,
): CardDesign {
  return {
    // The colon keeps it apart from every key that a designer can write.
    key: `set:${index + 1}`,
    name: { en: name, fr: name },
    kind: CardKind.SEAL,
    rarity: cost > 2 ? Rarity.RARE : cost === 2 ? Rarity.UNCOMMON : Rarity.COMMON,
    tribe: tribe as Tribe,
    icon,
    cost,
    attribute,
    star,
    attack,
    health,
    attackCost: 1,
    keywords: [],
    abilities: [],
  };
}

/** The set's seals take the place of ours, on offer and in starting decks, in each attribute that the set has. */
export function withSet(base: Content, seals: readonly ImportedSeal[]): Content {
  const imported = seals.map(designOf);
  const byAttribute = Map.groupBy(imported, ({ attribute }) => attribute);
  // Ours stay in the content, where abilities may name them, as cards that are never offered.
  const ours = base.cards.map((card) =>
    isSeal(card) && DRAFTED.has(card.rarity) && byAttribute.has(card.attribute)
      ? { ...card, rarity: Rarity.TOKEN }
      : card,
  );
  const starters = base.starters.map((starter) => {
    const taken = new Set<CardDesign>();
    const cards = starter.cards.map((key) => {
      const card = catalogOf(base).card(key);
      const distance = (other: CardDesign): number =>
        Math.abs(other.attack - card.attack) +
        Math.abs(other.health - card.health) +
        100 * Math.abs(other.cost - card.cost);
      const candidates = isSeal(card)
        ? (byAttribute.get(starter.attribute) ?? []).filter((other) => !taken.has(other))
        : [];
      const [nearest = card] = candidates.sort((one, other) => distance(one) - distance(other));
      taken.add(nearest);
      return nearest.key;
    });
    return { ...starter, cards };
  });
  return { ...base, cards: [...ours, ...imported], starters };
}
