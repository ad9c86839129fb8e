import { button, playAsGuest, sees, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { NodeKind } from "@orrery/protocol/battle/v1/run";
import type { Page } from "@orrery/testkit/browser";
import { test } from "vitest";
import {
  enterFirstFight,
  freeSlots,
  importGiants,
  look,
  move,
  pickUp,
  plainAttack,
  remoteControl,
  sealsInHand,
  startRun,
  summon,
  walkOn,
} from "./battle-helpers.ts";

const { platform, open } = await setStage({
  services: ["identity", "wallet", "battle"],
  env: { ORRERY_PLAYER_CALLS_PER_SECOND: "100000" },
});
const giants = await importGiants(platform);
const LONG = { timeout: 400_000 };

async function lookInside(page: Page, name: string, opener: string): Promise<void> {
  await page.locator(opener).first().click();
  await look(page, name, "dialog");
  await page.keyboard.press("Escape");
}

/** Plays on from another device, and shows the page each of these stages once. */
async function tour(page: Page, stages: string[]): Promise<void> {
  const remote = await remoteControl(page);
  const stops = { shop: NodeKind.SHOP, rest: NodeKind.REST, encounter: NodeKind.ENCOUNTER };
  const unseen = new Set(stages);
  const address = page.url();
  for (;;) {
    const run = await remote.view();
    const stage = run.stage.$case;
    if (unseen.delete(stage)) {
      await page.goto(address);
      await look(page, stage, `[data-stage=${stage}]`);
      if (stage === "rest") await lookInside(page, "upgrading", ".battle-options + .battle-options button");
      if (unseen.size === 0) return;
    }
    // Drawing all the moves between two new screens would only cost time.
    if (page.url() === address) await page.goto("about:blank");
    const wanted = [...unseen].flatMap((stop) => stops[stop] ?? []);
    await remote.make(run, stage === "fight" ? plainAttack(run) : walkOn(run, [...wanted, NodeKind.REST]));
  }
}

// French is the longer language, so it gets the smaller screen.
test("every screen on the way to a victory is accessible and fits a phone", LONG, async () => {
  const page = await playAsGuest(await open({ locale: "fr-FR", path: "/battle" }), "Maryam");
  await startRun(page, giants);
  await look(page, "map", ".battle-map");
  await enterFirstFight(page);
  await pickUp(sealsInHand(page).first());
  await look(page, "summoning", ".battle-summon");
  await move(page, () => freeSlots(page).first().click());
  await lookInside(page, "enemy", "[data-side=enemy]");
  await lookInside(page, "pile", "[data-pile=deck]");
  await lookInside(page, "menu", ".battle-tools > :last-child");
  await page.locator("[data-ready=true]").click();
  await look(page, "aiming", ".battle-preview");
  await tour(page, ["cardReward", "relicReward", "shop", "rest", "encounter", "story", "result"]);
  await page.getByRole("heading", { name: "Victoire" }).waitFor();

  await button(page, "Retenter, hors classement").click();
  await page.locator("[data-stage=relicReward]").waitFor();
  await button(page, "Deck 12").click();
  await sees(page, "<i>Giant</i>");
  await visit(page, "/rules/battle");
  await look(page, "rules", ".battle-cycle");
  await visit(page, "/battle/compendium");
  await look(page, "compendium", ".battle-card");
  await visit(page, "/shop");
  await look(page, "borders", ".battle-card[data-golden=true]");
});

test("the screens that a desktop lays out otherwise are accessible too", LONG, async () => {
  const page = await playAsGuest(await open({ kind: "desktop", path: "/battle" }), "Hypatia");
  await look(page, "start", ".battle-starters .battle-glyph path");
  await startRun(page, giants);
  await look(page, "map", ".battle-map");
  await enterFirstFight(page);
  await summon(page);
  await page.locator("[data-ready=true]").click();
  await look(page, "aiming", ".battle-preview");
  await tour(page, ["cardReward", "shop"]);
});
