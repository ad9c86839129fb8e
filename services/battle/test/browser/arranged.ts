import { tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { Attribute, Position } from "@orrery/protocol/battle/v1/cards";
import { MoveMade, RunSetup } from "@orrery/protocol/battle/v1/events";
import { NodeKind } from "@orrery/protocol/battle/v1/run";
import type { Page } from "@orrery/testkit/browser";
import type { Platform } from "@orrery/testkit/platform";
import { connect } from "@orrery/testkit/players";
import { summonCopy } from "../../src/rules/combat/arrivals.ts";
import { draw } from "../../src/rules/combat/piles.ts";
import { beginCombat, finishAction } from "../../src/rules/combat/turn.ts";
import { addCard, answered, removeCard } from "../../src/rules/journey/belongings.ts";
import { startTable } from "../../src/rules/run.ts";
import { typedSeed } from "../../src/rules/seed.ts";
import { Table } from "../../src/rules/table.ts";
import { append } from "../append.ts";
import { CONTENT } from "../arena.ts";

/** Opens a new run on the page, as `arrange` leaves it on its first floor. It spares playing a run that far. */
export async function openArranged(platform: Platform, page: Page, arrange: (table: Table) => void): Promise<void> {
  const client = connect(platform.gatewayUrls[0], await tokenOn(page));
  const { activeRunId } = await client.call(Battle, "getHome", {});
  if (activeRunId) await client.call(Battle, "abandonRun", { runId: activeRunId });
  const request = { attributes: [Attribute.FIRE, Attribute.EARTH], difficulty: 1, seed: typedSeed("arranged") };
  const { runId } = await client.call(Battle, "startRun", request);
  const { run, catalog } = startTable(RunSetup.create(request), CONTENT);
  const table = new Table(run, catalog);
  answered(table);
  table.record("nodeEntered", { nodeId: 1 });
  arrange(table);
  const made = MoveMade.encode({ move: undefined, changes: table.changes }).finish();
  await append(platform, `battle.run.${runId}`, "MoveMade", made);
  await page.goto(new URL(`/battle/run/${runId}`, page.url()).href);
  await page.locator('.battle-stage[data-step="1"]').waitFor();
}

/** The first turn against a formation, with this hand and these seals. Every third seal defends. */
export function fightOf(formation: string, hand: string[], seals: string[] = []) {
  return (table: Table): void => {
    for (const cardId of table.run.deck) removeCard(table, cardId);
    for (const key of hand) addCard(table, { key, golden: false });
    beginCombat(table, table.catalog.formation(formation), NodeKind.COMBAT);
    for (const [index, key] of seals.entries())
      summonCopy(table, key, index % 3 === 1 ? Position.DEFENCE : Position.ATTACK);
    draw(table, hand.length);
    finishAction(table);
  };
}
