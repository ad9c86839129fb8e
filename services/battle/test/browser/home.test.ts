import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { addPassword, button, link, playAsGuest, sees, tokenOn, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { connect } from "@orrery/testkit/players";
import { expect, test } from "vitest";

const { platform, open } = await setStage({ services: ["identity", "wallet", "lobby", "battle"] });

test("home follows the daily run to its end, and the profile then tells of it", async () => {
  const page = await playAsGuest(await open(), "Ada");
  await sees(page, "The same map and foes for everyone.");
  await addPassword(page, "ada");
  await visit(page, "/");
  await link(page, "Begin").click();
  await button(page, "Play the daily run").click();
  await page.waitForURL(/battle\/run/);
  await visit(page, "/");
  await link(page, /Card Battle Daily run/).waitFor();
  await link(page, "Continue").waitFor();

  const ada = connect(platform.gatewayUrls[0], await tokenOn(page));
  await ada.call(Battle, "abandonRun", { runId: (await ada.call(Battle, "getHome", {})).activeRunId });
  await link(page, "Profile of Ada").click();
  await page.locator(".profile-played", { hasText: "Abandoned · Card Battle" }).waitFor();
  await link(page, "Orrery home").click();
  await sees(page, "Rank 1 of 1");
  await link(page, "Leaderboard").click();
  await expect.poll(() => page.locator(".profile-place").allInnerTexts()).toEqual([expect.stringContaining("Ada")]);
  await inspect(page, "profile-leaderboards");
});
