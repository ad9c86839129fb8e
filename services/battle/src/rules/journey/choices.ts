import { Rarity } from "@orrery/protocol/battle/v1/cards";
import type { EncounterPrompt } from "@orrery/protocol/battle/v1/changes";
import { DeckChange } from "@orrery/protocol/battle/v1/log";
import { PickPurpose, type UpgradeCard } from "@orrery/protocol/battle/v1/run";
import { perform } from "../abilities/resolve.ts";
import { isKin } from "../catalog.ts";
import { healBanner } from "../combat/harm.ts";
import { percent } from "../combat/units.ts";
import type { EncounterChoice, EncounterOutcome } from "../content.ts";
import { MAX_DECK } from "../limits.ts";
import type { RefusalCode } from "../refusals.ts";
import { copyOf } from "../state.ts";
import type { Reading, Table } from "../table.ts";
import { upgradeSlots } from "../upgrades.ts";
import { addCard, answered, changeGold, gainRelic, type Question, removeCard, rewriteCard } from "./belongings.ts";
import { offerCards, upgradable, weighted } from "./offers.ts";
import { buy, buyRemoval, removable } from "./shop.ts";

export function optionProblem(reading: Reading, { price, needs }: EncounterChoice): RefusalCode | undefined {
  const { deck, gold } = reading.run;
  if (needs && deck.filter((id) => isKin(reading.card(id), needs)).length < reading.tuning.kinNeeded)
    return "requirement_unmet";
  return price > gold ? "not_enough_gold" : undefined;
}

export function resolveOutcome(table: Table, story: EncounterPrompt): void {
  const { price, outcomes } = table.catalog.encounter(story.key).options[story.option] as EncounterChoice;
  changeGold(table, -price);
  answered(table, { $case: "story", value: story });
  perform(table, (outcomes[story.outcome] as EncounterOutcome).effects, {});
}

function chooseOption(table: Table, key: string, index: number): RefusalCode | undefined {
  const option = table.catalog.encounter(key).options[index];
  if (!option) return "invalid_choice";
  const problem = optionProblem(table, option);
  if (problem) return problem;
  const outcome = weighted(table.random, option.outcomes, ({ odds }) => odds);
  resolveOutcome(table, { key, option: index, outcome: option.outcomes.indexOf(outcome) });
  return undefined;
}

export function choose(table: Table, { $case, value }: Question, index: number): RefusalCode | undefined {
  if ($case === "shop") return buy(table, value, index);
  if ($case === "encounter") return chooseOption(table, value.key, index);
  if ($case === "cards") {
    const offer = value.offers[index];
    if (!offer) return "invalid_choice";
    if (table.run.deck.length >= MAX_DECK) return "deck_full";
    addCard(table, offer);
  } else if ($case === "relics") {
    const key = value.keys[index];
    if (!key) return "invalid_choice";
    gainRelic(table, key);
  } else return "wrong_stage";
  answered(table);
  return undefined;
}

export function leave(table: Table, { $case }: Question): RefusalCode | undefined {
  if ($case === "encounter") return "wrong_stage";
  answered(table);
  return undefined;
}

export function restHealing({ run, difficulty }: Reading): number {
  return Math.min(run.maxHealth - run.health, percent(run.maxHealth, difficulty.restPercent));
}

export function rest(table: Table, { $case }: Question): RefusalCode | undefined {
  if ($case !== "rest") return "wrong_stage";
  healBanner(table, restHealing(table));
  answered(table);
  return undefined;
}

export function upgradeCard(
  table: Table,
  { $case, value }: Question,
  { cardId, upgradeKey }: UpgradeCard,
): RefusalCode | undefined {
  if ($case !== "rest" && $case !== "upgrade") return "wrong_stage";
  if (!value.keys.includes(upgradeKey)) return "invalid_choice";
  if (!upgradable(table, table.catalog.upgrade(upgradeKey)).includes(cardId)) return "card_not_eligible";
  rewriteCard(table, cardId, DeckChange.UPGRADED, { upgrades: [...copyOf(table.run, cardId).upgrades, upgradeKey] });
  answered(table);
  return undefined;
}

export function pickable(reading: Reading, purpose: PickPurpose): number[] {
  const { run } = reading;
  if (purpose === PickPurpose.REMOVE) return removable(run);
  if (purpose === PickPurpose.DUPLICATE && run.deck.length >= MAX_DECK) return [];
  if (purpose !== PickPurpose.GILD) return [...run.deck];
  return run.deck.filter((id) => upgradeSlots(reading.card(id), copyOf(run, id).golden) === 1);
}

function transform(table: Table, cardId: number): void {
  const { rarity } = table.card(cardId);
  const better = rarity === Rarity.UNCOMMON || rarity === Rarity.RARE ? Rarity.RARE : Rarity.UNCOMMON;
  removeCard(table, cardId);
  for (const offer of offerCards(table, table.random, 1, better)) addCard(table, offer);
}

export function pickCard(table: Table, { $case, value }: Question, cardId: number): RefusalCode | undefined {
  if ($case === "shop") return buyRemoval(table, value, cardId);
  if ($case !== "pick") return "wrong_stage";
  if (!pickable(table, value).includes(cardId)) return "card_not_eligible";
  if (value === PickPurpose.REMOVE) removeCard(table, cardId);
  if (value === PickPurpose.DUPLICATE) addCard(table, copyOf(table.run, cardId));
  if (value === PickPurpose.GILD) rewriteCard(table, cardId, DeckChange.GILDED, { golden: true });
  if (value === PickPurpose.TRANSFORM) transform(table, cardId);
  answered(table);
  return undefined;
}
