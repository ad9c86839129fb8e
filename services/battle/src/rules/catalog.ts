import { CardKind } from "@orrery/protocol/battle/v1/cards";
import type { CardCopy } from "@orrery/protocol/battle/v1/changes";
import { memoized } from "@orrery/rules";
import type {
  CardDesign,
  Content,
  EncounterDesign,
  EnemyDesign,
  Formation,
  Kin,
  RelicDesign,
  UpgradeDesign,
} from "./content.ts";
import { upgraded } from "./upgrades.ts";

function index<Item extends { readonly key: string }>(what: string, items: readonly Item[]): (key: string) => Item {
  // A plain table finds strings faster than a Map, and this is asked several times in every move.
  const byKey: Record<string, Item | undefined> = Object.create(null);
  for (const item of items) byKey[item.key] = item;
  return (key) => {
    const item = byKey[key];
    if (!item) throw new Error(`The run's content has no ${what} "${key}"`);
    return item;
  };
}

/** Content, ready for look-up. */
export class Catalog {
  readonly content: Content;
  readonly card: (key: string) => CardDesign;
  readonly upgrade: (key: string) => UpgradeDesign;
  readonly relic: (key: string) => RelicDesign;
  readonly enemy: (key: string) => EnemyDesign;
  readonly encounter: (key: string) => EncounterDesign;
  readonly formation: (key: string) => Formation;
  /** What a copy is, with its upgrades. Training is left out, so that equal copies share one design. */
  readonly designOf: (copy: CardCopy) => CardDesign;
  readonly #upgraded = new Map<string, CardDesign>();

  constructor(content: Content) {
    this.content = content;
    this.card = index("card", content.cards);
    this.upgrade = index("upgrade", content.upgrades);
    this.relic = index("relic", content.relics);
    this.enemy = index("enemy", content.enemies);
    this.encounter = index("encounter", content.encounters);
    this.formation = index(
      "formation",
      content.acts.flatMap((act) => act.formations),
    );
    const upgradedCopy = memoized((copy: CardCopy) => this.cardWith(copy.key, copy.upgrades));
    this.designOf = (copy) => (copy.upgrades.length === 0 ? this.card(copy.key) : upgradedCopy(copy));
  }

  cardWith(key: string, upgrades: readonly string[]): CardDesign {
    if (upgrades.length === 0) return this.card(key);
    const signature = `${key}+${upgrades.join("+")}`;
    let design = this.#upgraded.get(signature);
    if (!design) {
      design = upgrades.map(this.upgrade).reduce(upgraded, this.card(key));
      this.#upgraded.set(signature, design);
    }
    return design;
  }
}

export const catalogOf = memoized((content: Content) => new Catalog(content));

export function isKin(design: Pick<CardDesign, "attribute"> & Partial<CardDesign>, kin: Kin): boolean {
  return design.tribe === kin || design.attribute === kin || design.kind === kin;
}

export function isSeal(design: Pick<CardDesign, "kind">): boolean {
  return design.kind === CardKind.SEAL;
}
