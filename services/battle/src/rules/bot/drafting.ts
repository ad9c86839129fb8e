import { type Card, Position, type Relic } from "@orrery/protocol/battle/v1/cards";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { memoized } from "@orrery/rules";
import { hitOn } from "../../shared/stars/index.ts";
import { type Catalog, isSeal } from "../catalog.ts";
import type { CardDesign } from "../content.ts";
import { abilitiesWorth, cardWorth, designBehind, MANA_WORTH } from "./worth.ts";

const SYNERGY = 11;
const MOST_SYNERGY = 55;

/** By the effect's name, or the status that it gives. */
const LASTING_GIFTS: readonly (readonly [worth: number, names: readonly string[]])[] = [
  [50, ["summon", "raise", "mirror", "rebirth", "discover"]],
  [40, ["boost"]],
  [25, ["shield", "ward", "barrier", "repair", "heal", "thorns"]],
];

/** Nothing comes back from the Shrine, so a boss outlasts a thin deck. Any card helps, and seals that stay help most. */
const stamina = memoized((design: CardDesign): number => {
  const names = design.abilities.flatMap(({ effects }) => effects.map((effect) => effect.status ?? effect.do));
  const gifts = LASTING_GIFTS.filter(([, wanted]) => wanted.some((name) => names.includes(name)));
  const body = isSeal(design) ? 70 + (design.health - design.attack * 1.5) * 0.3 : 35;
  return gifts.reduce((sum, [worth]) => sum + worth, body - design.cost * 15);
});

/** What a card gives beyond the mana that it takes. */
export function surplus(design: CardDesign): number {
  return cardWorth(design) - design.cost * MANA_WORTH * (isSeal(design) ? 1.4 : 1);
}

/** Weighs cards and relics for the deck in a view. */
export class Drafter {
  readonly deck: Card[];
  readonly #view: RunView;
  readonly #catalog: Catalog;
  readonly #seesStars: boolean;
  #usual: number | undefined;

  constructor(view: RunView, catalog: Catalog, seesStars: boolean) {
    this.deck = view.deck.map((cardId) => view.cards[cardId] as Card);
    this.#view = view;
    this.#catalog = catalog;
    this.#seesStars = seesStars;
  }

  card(card: Card): number {
    const kindred = card.archetype ? this.deck.filter((other) => other.archetype === card.archetype).length : 0;
    const synergy = Math.min(MOST_SYNERGY, kindred * SYNERGY);
    const design = designBehind(card, this.#catalog);
    return surplus(design) + stamina(design) + synergy + this.#starBonus(card) + (card.golden ? 8 : 0);
  }

  /** How far a card stands above the deck's usual one. */
  gain(card: Card): number {
    this.#usual ??=
      this.deck.reduce((sum, other) => sum + surplus(designBehind(other, this.#catalog)), 0) / this.deck.length;
    return this.card(card) - this.#usual;
  }

  relic({ key }: Relic): number {
    return abilitiesWorth(this.#catalog.relic(key).abilities);
  }

  upgrade(cardId: number, upgradeKey: string): number {
    const card = this.#view.cards[cardId] as Card;
    const before = designBehind(card, this.#catalog);
    const after = this.#catalog.cardWith(card.key, [...card.upgrades.map(({ key }) => key), upgradeKey]);
    return surplus(after) - surplus(before) + surplus(before) * 0.1;
  }

  #starBonus(card: Card): number {
    const boss = this.#view.map?.boss;
    if (!this.#seesStars || !boss || !isSeal(card)) return 0;
    return (
      (hitOn(card, { attribute: boss.attribute, star: boss.star, position: Position.ATTACK }).damage - card.attack) *
      1.5
    );
  }
}
