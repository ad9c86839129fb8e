import { expect, test } from "vitest";
import { seriousFindings } from "./helpers/inspect.ts";
import { setStageWithPatron } from "./helpers/patron.ts";
import { balanceOn, playAsGuest } from "./helpers/player.ts";
import { DEVICES, tourOf } from "./helpers/tour.ts";

const { open, pay } = await setStageWithPatron();

test.for(DEVICES)("every screen is accessible and fits a $kind, in $locale", { timeout: 400_000 }, async (device) => {
  const page = await open(device);
  const { look, lookAt, press } = tourOf(page);

  await look("welcome", ".welcome");
  await press(".welcome-form > button");
  await press("[type=submit]");
  await look("sign-in", ".problem");
  await press(".welcome-form > button");
  await playAsGuest(page, "Maryam");
  await look("home", ".game-tile");
  await lookAt("/wallet", "wallet-empty", ".notice");
  await lookAt("/nowhere", "not-found", ".notice");
  await pay(page, [600]);
  await expect.poll(() => balanceOn(page)).toBe(600);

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
  await press(".account section:has(.account-credential) > .button");
  await look("change-password", "dialog");
});

test("the accessibility check notices a button with no name", async () => {
  const page = await open();
  await page.locator(".welcome").evaluate((screen) => screen.append(document.createElement("button")));
  expect(await seriousFindings(page)).toEqual([expect.stringContaining("button-name")]);
});
