import type { Card } from "@orrery/protocol/battle/v1/cards";
import {
  type EncounterStage,
  type Move,
  NodeKind,
  PickPurpose,
  type RunView,
  type ShopStage,
  type UpgradeOffer,
} from "@orrery/protocol/battle/v1/run";
import type { Catalog } from "../catalog.ts";
import type { Effect } from "../content.ts";
import { MAX_DECK } from "../limits.ts";
import type { Drafter } from "./drafting.ts";
import { choice, HEAL, LEAVE, picking, travelTo, upgrading } from "./moves.ts";
import { effectWorth } from "./worth.ts";

type Option = readonly [move: Move, worth: number];

function bestOf(options: readonly Option[]): Move {
  return options.reduce((best, option) => (option[1] > best[1] ? option : best))[0];
}

function appeal(kind: NodeKind, { health, maxHealth, gold }: RunView): number {
  const vigour = health / maxHealth;
  if (kind === NodeKind.ELITE) return (vigour - 0.65) * 12;
  if (kind === NodeKind.COMBAT) return vigour * 2.5;
  if (kind === NodeKind.REST) return 6 - vigour * 4;
  if (kind === NodeKind.SHOP) return Math.min(4, gold / 60);
  return kind === NodeKind.TREASURE ? 5 : 2;
}

function route(view: RunView, nodeIds: readonly number[]): Move {
  if (nodeIds.length === 1) return travelTo(nodeIds[0] as number);
  const prospects = new Map<number, number>();
  for (const node of (view.map?.nodes ?? []).toReversed()) {
    prospects.set(
      node.id,
      appeal(node.kind, view) + 0.7 * Math.max(0, ...node.next.map((id) => prospects.get(id) ?? 0)),
    );
  }
  return bestOf(nodeIds.map((id) => [travelTo(id), prospects.get(id) ?? 0]));
}

function upgrades(offers: readonly UpgradeOffer[], drafter: Drafter): Option[] {
  return offers.flatMap(({ upgrade: { key } = { key: "" }, cardIds }) =>
    cardIds.map((id): Option => [upgrading(id, key), drafter.upgrade(id, key)]),
  );
}

function shop({ wares, removalPrice, removableCardIds }: ShopStage, view: RunView, drafter: Drafter): Move {
  const options: Option[] = [[LEAVE, 0.3]];
  for (const [index, { item, price, sold }] of wares.entries()) {
    if (sold || price > view.gold || !item || view.deck.length >= MAX_DECK) continue;
    options.push([
      choice(index),
      (item.$case === "card" ? drafter.gain(item.value) : drafter.relic(item.value) * 1.5) / price,
    ]);
  }
  if (removalPrice <= view.gold) {
    options.push(
      ...removableCardIds.map(
        (id): Option => [picking(id), (-drafter.gain(view.cards[id] as Card) * 0.5) / removalPrice],
      ),
    );
  }
  return bestOf(options);
}

function encounter({ key, options }: EncounterStage, view: RunView, catalog: Catalog): Move {
  const missing = view.maxHealth - view.health;
  const worthOf = (effect: Effect): number => {
    if (effect.do === "repair") return Math.min(effect.amount ?? 0, missing) * 1.5;
    if (effect.do === "ambush") return -missing;
    return effectWorth(effect, 1) * (effect.do === "bleed" ? view.maxHealth / (view.health + 100) : 1);
  };
  return bestOf(
    catalog.encounter(key).options.flatMap(({ price, outcomes }, index): Option[] => {
      if (options[index]?.refusal) return [];
      const total = outcomes.reduce((sum, { odds }) => sum + odds, 0);
      const expected = outcomes.reduce(
        (sum, { odds, effects }) => sum + odds * effects.map(worthOf).reduce((a, b) => a + b, 0),
        0,
      );
      return [[choice(index), expected / total - price * 2]];
    }),
  );
}

/** Every decision outside a combat. */
export function journeyMove(view: RunView, catalog: Catalog, drafter: Drafter): Move {
  const { stage } = view;
  switch (stage?.$case) {
    case "travel":
      return route(view, stage.value.nodeIds);
    case "cardReward":
      if (view.deck.length >= MAX_DECK) return LEAVE;
      return bestOf([
        [LEAVE, 5],
        ...stage.value.cards.map((card, index): Option => [choice(index), drafter.gain(card)]),
      ]);
    case "relicReward":
      return bestOf(stage.value.relics.map((relic, index) => [choice(index), drafter.relic(relic)]));
    case "rest":
      return view.health < view.maxHealth * 0.65 ? HEAL : bestOf([[HEAL, 0], ...upgrades(stage.value.offers, drafter)]);
    case "upgrade":
      return bestOf([[LEAVE, 0], ...upgrades(stage.value.offers, drafter)]);
    case "shop":
      return shop(stage.value, view, drafter);
    case "encounter":
      return encounter(stage.value, view, catalog);
    case "pick": {
      const { purpose, cardIds } = stage.value;
      const sign = purpose === PickPurpose.REMOVE || purpose === PickPurpose.TRANSFORM ? -1 : 1;
      return bestOf([
        [LEAVE, -Infinity],
        ...cardIds.map((id): Option => [picking(id), sign * drafter.card(view.cards[id] as Card)]),
      ]);
    }
    default:
      return LEAVE;
  }
}
