import { Rarity } from "@orrery/protocol/battle/v1/cards";
import { type MapNode, NodeKind, type Travel } from "@orrery/protocol/battle/v1/run";
import type { Random } from "@orrery/rules";
import { raiseOnRelics } from "../abilities/triggers.ts";
import { healBanner } from "../combat/harm.ts";
import { beginCombat } from "../combat/turn.ts";
import { percent } from "../combat/units.ts";
import type { Act, Formation } from "../content.ts";
import type { RefusalCode } from "../refusals.ts";
import { currentNode, type Run } from "../state.ts";
import type { Table } from "../table.ts";
import { ask, changeGold, gainRelic } from "./belongings.ts";
import { drawMap } from "./map.ts";
import { CHOICES, offerCards, offerRelics, offerUpgrades } from "./offers.ts";
import { stockShop } from "./shop.ts";

/** The rows of an act whose combats are gentler. */
const OPENING_ROWS = 2;
const CHEST_RELICS = 2;

export function reachable(run: Run): number[] {
  return currentNode(run)?.next ?? run.nodes.filter((node) => node.row === 0).map((node) => node.id);
}

function actOf(table: Table, act: number): Act {
  return table.catalog.content.acts[act - 1] as Act;
}

function pickUnmet<Item extends { readonly key: string }>(run: Run, random: Random, items: readonly Item[]): Item {
  const order = random.shuffled(items);
  return order.find((item) => !run.met.includes(item.key)) ?? (order[0] as Item);
}

function pickFormation(table: Table, act: number, tier: Formation["tier"]): Formation {
  const formations = actOf(table, act).formations.filter((formation) => formation.tier === tier);
  return pickUnmet(table.run, table.luck(`formation/${act}/${table.run.floor}`), formations);
}

export function beginAct(table: Table, act: number): void {
  const { health, maxHealth } = table.run;
  healBanner(table, percent(maxHealth - health, table.tuning.actHealPercent));
  const nodes = drawMap(actOf(table, act), table.luck(`map/${act}`));
  table.record("mapDrawn", { act, nodes, bossFormation: pickFormation(table, act, "boss").key });
}

function usualTier(table: Table): Formation["tier"] {
  const { run } = table;
  if (run.floor === 1 && actOf(table, run.act).formations.some(({ tier }) => tier === "first")) return "first";
  return (currentNode(run)?.row ?? 0) < OPENING_ROWS ? "opening" : "combat";
}

export function fight(table: Table, kind: NodeKind): void {
  const { run, catalog } = table;
  const formation =
    kind === NodeKind.BOSS
      ? catalog.formation(run.bossFormation)
      : pickFormation(table, run.act, kind === NodeKind.ELITE ? "elite" : usualTier(table));
  beginCombat(table, formation, kind);
}

export function askForRelic(table: Table, random: Random, count: number, rarity?: Rarity): void {
  const keys = offerRelics(table, random, count, rarity).map(({ key }) => key);
  if (keys.length > 0) ask(table, { $case: "relics", value: { keys } });
}

function arrive(table: Table, { kind }: MapNode): void {
  const random = table.luck(`node/${table.run.floor}`);
  if (kind === NodeKind.ENCOUNTER) {
    const { key } = pickUnmet(table.run, random, table.catalog.content.encounters);
    ask(table, { $case: "encounter", value: { key, option: 0, outcome: 0 } });
  } else if (kind === NodeKind.REST) {
    ask(table, { $case: "rest", value: { keys: offerUpgrades(table, random) } });
    raiseOnRelics(table, "rested");
  } else if (kind === NodeKind.SHOP) ask(table, { $case: "shop", value: stockShop(table, random) });
  else if (kind === NodeKind.TREASURE) askForRelic(table, random, CHEST_RELICS);
  else fight(table, kind);
}

export function travel(table: Table, { nodeId }: Travel): RefusalCode | undefined {
  if (!reachable(table.run).includes(nodeId)) return "node_unreachable";
  table.record("nodeEntered", { nodeId });
  arrive(table, currentNode(table.run) as MapNode);
  return undefined;
}

export function rewardVictory(table: Table): void {
  const { combat, tuning, run } = table;
  const tier = combat.kind === NodeKind.BOSS ? "boss" : combat.kind === NodeKind.ELITE ? "elite" : "combat";
  if (tier !== "combat") table.record("tallied", { tally: tier });
  if (!combat.bannerHurt) table.record("tallied", { tally: "flawless" });
  if (run.tallies.boss === table.catalog.content.acts.length) return;

  const random = table.luck(`reward/${run.floor}`);
  const gold = percent(tuning.bounty[tier], random.between(80, 120));
  changeGold(table, gold);
  const offers = offerCards(table, random, CHOICES, tier === "boss" ? Rarity.RARE : tuning.odds[tier]);
  ask(table, { $case: "cards", value: { offers, gold } });
  raiseOnRelics(table, "combat-won");
  if (tier === "boss") askForRelic(table, random, CHOICES, Rarity.BOSS);
  if (tier === "elite") for (const { key } of offerRelics(table, random, 1)) gainRelic(table, key);
}
