import { expect, test } from "vitest";
import {
  answer,
  carryOn,
  finishQuiz,
  importWorld,
  pickFirstCell,
  rightAnswerOn,
  startQuiz,
} from "../../services/territory/test/browser/worlds.ts";
import { inspect, seriousFindings } from "./helpers/inspect.ts";
import { balanceOn, button, playAsGuest, visit } from "./helpers/player.ts";
import { setStage } from "./helpers/stage.ts";

const { platform, open } = await setStage({ services: ["identity", "wallet", "territory"] });
const worldId = await importWorld(platform, "Gull Harbour");

// French is the longer language, so it gets the smaller screen.
test.for([
  { kind: "phone", locale: "fr-FR" },
  { kind: "desktop", locale: "en-GB" },
])("every screen is accessible and fits a $kind, in $locale", { timeout: 400_000 }, async (device) => {
  const page = await open(device);
  const look = async (name: string, selector: string) => {
    await page.locator(selector).first().waitFor();
    await inspect(page, name);
  };
  const lookAt = async (path: string, name: string, selector: string) => {
    await visit(page, path);
    await look(name, selector);
  };
  const press = (selector: string) => page.locator(selector).first().click();

  await look("welcome", ".welcome");
  await press(".welcome-form > .button");
  await press("[type=submit]");
  await look("sign-in", ".problem");
  await press(".welcome-form > .button");
  await playAsGuest(page, "Maryam");
  await look("home", ".game-tile");
  await lookAt("/wallet", "wallet-empty", ".notice");
  await lookAt("/nowhere", "not-found", ".notice");
  await lookAt("/territory/nowhere", "world-not-found", ".notice");
  await lookAt("/rules/territory", "rules", ".territory-states");
  await lookAt("/territory", "worlds", ".territory-world");
  await lookAt(`/territory/${worldId}`, "map-new", ".territory-beacon");

  await pickFirstCell(page);
  await look("intro", ".territory-terms");
  await startQuiz(page, "easy");
  const wrong = button(page, String((await rightAnswerOn(page)) + 1));
  await look("question", ".territory-question");
  // On a busy machine the question may have timed out meanwhile, which is as wrong.
  await wrong.click({ force: true });
  await look("answer-wrong", ".territory-verdict button");
  await carryOn(page);
  await finishQuiz(page, "wrong");
  await look("result-failed", ".territory-result");
  await press(".territory-result .button-primary");
  await startQuiz(page, "normal");
  await answer(page, "right");
  await carryOn(page);
  await answer(page, "right");
  await look("answer-right", ".territory-streak");
  await carryOn(page);
  const coins = await finishQuiz(page);
  await expect.poll(() => balanceOn(page)).toBe(coins);
  await look("result", ".territory-gains");
  await press(".territory-review-button");
  await look("review", ".territory-review");
  await page.keyboard.press("Escape");
  await press(".territory-result .button-primary");
  await look("map", ".territory-tip");
  await press(".territory-tools > :last-child");
  await look("cell-list", ".territory-cells");
  await page.keyboard.press("Escape");
  await press(".territory-actions > :first-child");
  await look("inventory", ".territory-artifact");
  await press(".tabs > :nth-child(3)");
  await look("bests", ".territory-bests");
  await press(".tabs > :nth-child(4)");
  await look("ranking", ".territory-standings");
  await lookAt("/territory/vesper", "chapter", ".territory-tale");
  await lookAt("/territory/vesper/story", "story", ".territory-regions");

  await lookAt("/shop", "shop", ".ware");
  await press(".ware .button-primary");
  await look("purchase", "dialog");
  await press("dialog .button-primary");
  await look("shop-bought", ".ware > .button[aria-busy=false]");
  await lookAt("/wallet", "wallet", ".ledger");
  await lookAt("/account", "account", ".account-session");
  await press(".account section:has(.account-session) > .button");
  await look("sign-out", "dialog");
  await page.keyboard.press("Escape");
  await page.locator("[name=username]").fill(`maryam${device.kind}`);
  await page.locator("[name=password]").fill("a long enough password");
  await page.keyboard.press("Enter");
  await page.locator("[name=username]").waitFor({ state: "detached" });
  await look("account-saved", ".account-session");
  await press(".account > :last-child > :first-child .button");
  await look("change-password", "dialog");
});

test("the accessibility check notices a button with no name", async () => {
  const page = await open();
  await page.locator(".welcome").evaluate((screen) => screen.append(document.createElement("button")));
  expect(await seriousFindings(page)).toEqual([expect.stringContaining("button-name")]);
});
