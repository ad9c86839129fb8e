import type { Prompt } from "@orrery/protocol/battle/v1/changes";
import { DeckChange, type LogEntry } from "@orrery/protocol/battle/v1/log";
import { applyInCombat, newCombat } from "./apply-in-combat.ts";
import { MAX_LOG } from "./limits.ts";
import { combatOf, copyOf, type Fact, type Run, type Tally } from "./state.ts";

type PublicFact = NonNullable<LogEntry["what"]>;

/** Only what is named here ever reaches the player's log. */
const PUBLIC: Readonly<Record<PublicFact["$case"], true>> = {
  phaseBegan: true,
  cardMoved: true,
  deckRefilled: true,
  manaChanged: true,
  unitArrived: true,
  attacked: true,
  damaged: true,
  healed: true,
  statusChanged: true,
  statsChanged: true,
  positionChanged: true,
  starChanged: true,
  sealMoved: true,
  unitLeft: true,
  abilityFired: true,
  enemyActed: true,
  bossPhaseBegan: true,
  chainCut: true,
  combatEnded: true,
  goldChanged: true,
  relicGained: true,
  deckChanged: true,
};
const PUBLIC_CASES: ReadonlySet<string> = new Set(Object.keys(PUBLIC));

function isPublic(fact: Fact): fact is PublicFact {
  return PUBLIC_CASES.has(fact.$case);
}

function including(keys: readonly string[], key: string): readonly string[] {
  return keys.includes(key) ? keys : [...keys, key];
}

function notice(run: Run, { kind }: Prompt): void {
  if (kind?.$case === "encounter") run.met = including(run.met, kind.value.key);
  if (kind?.$case === "relics") run.seenRelics = kind.value.keys.reduce(including, run.seenRelics);
  if (kind?.$case !== "cards" && kind?.$case !== "shop") return;
  for (const { key, relic } of kind.value.offers) {
    if (relic) run.seenRelics = including(run.seenRelics, key);
    else run.seenCards = including(run.seenCards, key);
  }
}

function enterNode(run: Run, nodeId: number): void {
  run.path = [...run.path, nodeId];
  run.floor += 1;
  run.floorStep = run.step;
  run.combat = undefined;
  run.log = [];
  run.cardsMadeOnFloor = 0;
  const cards: Record<number, Run["cards"][number]> = {};
  for (const cardId of run.deck) cards[cardId] = copyOf(run, cardId);
  run.cards = cards;
}

/** The one way in which a run changes, both while a move is decided and when its events are replayed. */
export function apply(run: Run, fact: Fact): void {
  if (isPublic(fact)) {
    run.sequence += 1;
    run.log.push({ sequence: run.sequence, step: run.step, what: fact });
    if (run.log.length > MAX_LOG) run.log.shift();
  }
  switch (fact.$case) {
    case "damaged":
    case "healed":
      if (fact.value.targetId === 0) run.health = fact.value.health;
      break;
    case "statsChanged":
      if (fact.value.targetId !== 0) break;
      run.maxHealth += fact.value.maxHealthChange;
      run.health = Math.min(run.maxHealth, run.health + Math.max(0, fact.value.maxHealthChange));
      return;
    case "goldChanged":
      run.gold = fact.value.gold;
      return;
    case "relicGained":
      run.relics = [...run.relics, fact.value.relicKey];
      run.seenRelics = including(run.seenRelics, fact.value.relicKey);
      return;
    case "cardWritten":
      run.cards = { ...run.cards, [fact.value.id]: fact.value };
      if (fact.value.id > run.lastCardId) run.cardsMadeOnFloor += 1;
      run.lastCardId = Math.max(run.lastCardId, fact.value.id);
      run.seenCards = including(run.seenCards, fact.value.key);
      return;
    case "deckChanged": {
      const { cardId, change } = fact.value;
      if (change === DeckChange.ADDED) run.deck = [...run.deck, cardId];
      if (change === DeckChange.REMOVED) run.deck = run.deck.filter((id) => id !== cardId);
      return;
    }
    case "mapDrawn":
      run.act = fact.value.act;
      run.nodes = fact.value.nodes;
      run.bossFormation = fact.value.bossFormation;
      run.path = [];
      return;
    case "nodeEntered":
      enterNode(run, fact.value.nodeId);
      return;
    case "promptsSet":
      run.prompts = fact.value.prompts;
      for (const prompt of run.prompts) notice(run, prompt);
      return;
    case "tallied":
      run.tallies = { ...run.tallies, [fact.value.tally]: run.tallies[fact.value.tally as Tally] + 1 };
      return;
    case "combatBegan":
      run.combat = newCombat(fact.value);
      run.met = including(run.met, fact.value.formation);
      return;
    case "combatEnded":
      // Tries of one day fight for different lengths, and must still be made the same offers afterwards.
      if (run.setup.combatSeed) run.floorStep = run.step;
      break;
    case "unitPlaced":
      if (fact.value.cardId === 0) run.seenEnemies = including(run.seenEnemies, fact.value.key);
      break;
  }
  if (run.combat) applyInCombat(combatOf(run), fact);
}
