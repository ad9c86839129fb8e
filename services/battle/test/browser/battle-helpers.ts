import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { playerIdOn, tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { announceWrite } from "@orrery/e2e/harness/announce.ts";
import { query } from "@orrery/local";
import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import { CardKind, Position } from "@orrery/protocol/battle/v1/cards";
import { type Move, NodeKind, type RunView } from "@orrery/protocol/battle/v1/run";
import { type Artifact, ArtifactAssembled } from "@orrery/protocol/territory/v1/artifacts";
import { OrreryClient } from "@orrery/sdk";
import type { Locator, Page } from "@orrery/testkit/browser";
import type { Platform } from "@orrery/testkit/platform";
import { expect, onTestFinished } from "vitest";

export const GIANTS = "<b>Giants</b>";

/** Seals that win any fight, so that no test depends on the game's balance. Gives the set's id. */
export async function importGiants(platform: Platform): Promise<string> {
  const rows = ["fire", "water", "earth", "wind", "light", "dark"].flatMap((attribute) =>
    ["Dragon", "Warrior", "Fiend", "Spirit"].map(
      (type) => `<i>Giant</i> ${attribute} ${type},${attribute},${type},9000,9000,0`,
    ),
  );
  const folder = await mkdtemp(join(tmpdir(), "orrery-cards-"));
  try {
    const file = join(folder, "giants.csv");
    await writeFile(file, ["name,attribute,type,attack,health,cost", ...rows].join("\n"));
    const outcome = await platform.orrery("import", "cards", file, "--name", GIANTS, "--no-scale", "--json");
    expect(outcome.code, outcome.stderr).toBe(0);
    return JSON.parse(outcome.stdout).setId;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Writes the event into the territory's log, in place of a whole hunt. Its relay and the bus do the rest. */
export async function assembleArtifact(platform: Platform, page: Page, artifact: Artifact): Promise<void> {
  const playerId = await playerIdOn(page);
  const bytes = ArtifactAssembled.encode({ playerId, worldId: "vesper", artifact, builtIn: true }).finish();
  await query(
    platform.servers.databaseUrl,
    `with next as (update territory.head set position = position + 1, public_sequence = public_sequence + 1 returning *)
     insert into territory.events (position, public_sequence, stream, version, type, data, at_ms)
     select position, public_sequence, 'territory.journey.vesper:${playerId}', 1, 'ArtifactAssembled',
       decode('${Buffer.from(bytes).toString("hex")}', 'hex'), ${Date.now()} from next`,
  );
  await announceWrite(platform.servers.natsUrl, "territory");
}

/** From the start screen to the map, in any language. */
export async function startRun(page: Page, setId = ""): Promise<void> {
  await page.locator(".battle-more summary").click();
  await page.locator("[name=seed]").fill("north star");
  await page.locator("[name=set]").selectOption(setId);
  await page.locator("[type=submit]").click();
  // Without the opening relic, nothing but the cards acts in a fight.
  while ((await stageOn(page)) !== "travel") await move(page, () => page.locator(".battle-move").click());
}

export function stageOn(page: Page): Promise<string> {
  return page.locator(".battle-stage").getAttribute("data-stage");
}

/** Makes one move, and waits until the screen has finished showing it. */
export async function move(page: Page, gesture: () => Promise<unknown>): Promise<void> {
  const step = Number(await page.locator(".battle-stage").getAttribute("data-step"));
  await settled(page);
  await gesture();
  await page.locator(`.battle-stage[data-step="${step + 1}"]`).waitFor();
  await settled(page);
}

export function enterFirstFight(page: Page): Promise<void> {
  return move(page, () => page.locator("button.battle-node").first().click());
}

export function sealsInHand(page: Page): Locator {
  return page.locator("[data-card][data-playable=true]:has([data-seal=true])");
}

export function freeSlots(page: Page, position: Position = Position.ATTACK): Locator {
  return page.locator(`.battle-slot:not(:has([data-unit])) [data-drop=${position}]`);
}

/** Near its left edge, which no other card covers. */
export function pickUp(card: Locator): Promise<void> {
  return card.click({ position: { x: 16, y: 50 } });
}

export function summon(page: Page, position?: Position): Promise<void> {
  return move(page, async () => {
    await pickUp(sealsInHand(page).first());
    await freeSlots(page, position).first().click();
  });
}

/** All that the battlefield says to a screen reader. */
export async function battlefieldOn(page: Page): Promise<string[]> {
  await page.locator(".battle-fight").waitFor();
  // A ghost is the fading copy of a card or a unit that has left.
  const parts = page.locator(
    ".battle-said:not(.battle-ghost *), [data-pile], .battle-banner, .battle-mana, .battle-gold",
  );
  return parts.evaluateAll((elements) => elements.map((element) => element.ariaLabel ?? element.textContent));
}

type Action = Move["action"];

/** The run on the page, played through the SDK as if from another device. */
export async function remoteControl(page: Page) {
  const url = new URL(page.url());
  const runId = url.pathname.split("/").at(-1);
  const client = new OrreryClient({ url: url.origin, token: await tokenOn(page) });
  onTestFinished(() => client.close());
  return {
    view: async () => (await client.call(BattleServiceDefinition, "getRun", { runId })).run,
    make: ({ step }: RunView, action: Action) =>
      client.call(BattleServiceDefinition, "makeMove", { runId, step, move: { action } }),
  };
}

/** Attacks if it can, summons if it can, and otherwise ends the turn. */
export function plainAttack({ combat, cards }: RunView): Action {
  const ready = combat.seals.find(({ side }) => side.$case === "seal" && !side.value.attackRefusal);
  if (ready) return { $case: "attack", value: { sealId: ready.id, targetId: combat.enemies.at(-1).id } };
  const card = combat.hand.find(({ cardId, refusal }) => !refusal && cards[cardId].kind === CardKind.SEAL);
  const slot = [0, 1, 2, 3, 4, 5].find((free) => combat.seals.every((seal) => seal.slot !== free));
  if (!card || slot === undefined) return { $case: "endTurn", value: {} };
  return { $case: "playCard", value: { cardId: card.cardId, slot, position: Position.ATTACK, targetId: 0 } };
}

/** The next move outside a fight. It sleeps at a rest, and turns every offer down. */
export function walkOn({ stage, map }: RunView, wanted: NodeKind[] = [NodeKind.COMBAT]): Action {
  if (stage.$case === "encounter") {
    return { $case: "choose", value: { index: stage.value.options.findLastIndex(({ refusal }) => !refusal) } };
  }
  if (stage.$case !== "travel") return { $case: stage.$case === "rest" ? "heal" : "leave", value: {} };
  const nodes = map.nodes.filter(({ id }) => stage.value.nodeIds.includes(id));
  const [node] = [...wanted.flatMap((kind) => nodes.filter((other) => other.kind === kind)), ...nodes];
  return { $case: "travel", value: { nodeId: node.id } };
}

export async function look(page: Page, name: string, selector: string): Promise<void> {
  await page.locator(selector).first().waitFor();
  await inspect(page, `battle-${name}`);
}
