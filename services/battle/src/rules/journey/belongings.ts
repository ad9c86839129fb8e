import type { CardCopy, Prompt } from "@orrery/protocol/battle/v1/changes";
import { DeckChange } from "@orrery/protocol/battle/v1/log";
import { raise } from "../abilities/triggers.ts";
import { MAX_DECK } from "../limits.ts";
import { copyOf } from "../state.ts";
import type { Table } from "../table.ts";

export function changeGold(table: Table, wanted: number): void {
  const change = Math.max(wanted, -table.run.gold);
  if (change !== 0) table.record("goldChanged", { change, gold: table.run.gold + change });
}

export function addCard(table: Table, card: Pick<CardCopy, "key" | "golden"> & Partial<CardCopy>): void {
  if (table.run.deck.length >= MAX_DECK) return;
  const { key, golden, upgrades = [], trainedAttack = 0, trainedHealth = 0 } = card;
  const id = table.run.lastCardId + 1;
  table.record("cardWritten", { id, key, golden, upgrades, trainedAttack, trainedHealth });
  table.record("deckChanged", { cardId: id, change: DeckChange.ADDED });
}

export function rewriteCard(table: Table, cardId: number, change: DeckChange, fields: Partial<CardCopy>): void {
  table.record("cardWritten", { ...copyOf(table.run, cardId), ...fields });
  table.record("deckChanged", { cardId, change });
}

export function removeCard(table: Table, cardId: number): void {
  table.record("deckChanged", { cardId, change: DeckChange.REMOVED });
}

export function gainRelic(table: Table, relicKey: string): void {
  table.record("relicGained", { relicKey });
  raise(table, "obtained", table.catalog.relic(relicKey).abilities, {}, relicKey);
}

export type Question = NonNullable<Prompt["kind"]>;

/** Adds a decision after those that already wait. */
export function ask(table: Table, kind: Question): void {
  table.record("promptsSet", { prompts: [...table.run.prompts, { kind }] });
}

/** Ends the present decision, or puts another in its place. */
export function answered(table: Table, kind?: Question): void {
  const rest = table.run.prompts.slice(1);
  table.record("promptsSet", { prompts: kind ? [{ kind }, ...rest] : rest });
}
