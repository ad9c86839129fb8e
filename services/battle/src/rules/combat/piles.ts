import { Zone } from "@orrery/protocol/battle/v1/log";
import { MAX_HAND, MAX_MADE_CARDS } from "../limits.ts";
import type { Table } from "../table.ts";

export function byId(cardIds: readonly number[]): number[] {
  return cardIds.toSorted((one, other) => one - other);
}

export function moveCard(table: Table, cardId: number, from: Zone, to: Zone): void {
  table.record("cardMoved", { cardId, from, to, played: false });
}

export function draw(table: Table, cards: number): void {
  const { combat } = table;
  for (let drawn = 0; drawn < cards && combat.hand.length < MAX_HAND; drawn++) {
    if (combat.deck.length === 0) {
      if (combat.discard.length === 0) return;
      const cardIds = table.random.shuffled(byId(combat.discard));
      table.record("deckRefilled", { cards: cardIds.length });
      table.record("deckOrdered", { cardIds });
    }
    moveCard(table, combat.deck.at(-1) as number, Zone.DECK, Zone.HAND);
  }
}

/** Makes a card that lasts for this combat, and returns its id unless too many have been made. */
export function makeCard(table: Table, key: string, zone: Zone, upgrades: string[] = []): number | undefined {
  const { run, combat } = table;
  if (run.cardsMadeOnFloor >= MAX_MADE_CARDS) return undefined;
  const id = run.lastCardId + 1;
  const deck = combat.deck;
  table.record("cardWritten", { id, key, golden: upgrades.length > 1, upgrades, trainedAttack: 0, trainedHealth: 0 });
  moveCard(table, id, Zone.UNSPECIFIED, zone === Zone.HAND && combat.hand.length >= MAX_HAND ? Zone.DISCARD : zone);
  if (zone === Zone.DECK)
    table.record("deckOrdered", { cardIds: deck.toSpliced(table.random.below(deck.length + 1), 0, id) });
  return id;
}

export function changeMana(table: Table, change: number, maxChange = 0): void {
  const mana = Math.max(0, table.combat.mana + change);
  const maxMana = Math.max(1, table.combat.maxMana + maxChange);
  if (mana !== table.combat.mana || maxChange !== 0)
    table.record("manaChanged", { change: mana - table.combat.mana, mana, maxMana });
}
