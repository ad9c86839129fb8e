import { launchBrowser } from "@orrery/testkit/browser";
import { expect, onTestFinished, test } from "vitest";
import { inspect } from "../browser/helpers/inspect.ts";
import { startExample } from "./start-example.ts";

const url = await startExample("aloft");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const liftsIn = (page, hand) => page.locator(`${hand} .lift`).allTextContents();
const knownOn = (page) => page.locator(".own .could").allTextContents();
const atTurn = (page, turn) => page.locator(`[data-turn="${turn}"], .ending`).first().waitFor();

async function flyBestCard(page) {
  const odds = await page.locator(".odds").allTextContents();
  const chances = odds.map((text) => ({ safe: 1, tears: 0 })[text] ?? text[0] / text.at(-1));
  await page
    .locator(".own .card")
    .nth(chances.indexOf(Math.max(...chances)))
    .click();
  await button(page, "Fly").click();
}

async function flash(page) {
  await page.locator(".signals button").first().click();
  await button(page, "Flash").click();
}

test("two phones fly Aloft to its end in its own front end, through a reload, and fly again", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  async function arrive(name, address, viewport) {
    const page = await (await browser.phone({ viewport, reducedMotion: "reduce" })).newPage();
    await page.goto(address);
    await page.getByLabel("Your name").fill(name);
    return page;
  }

  const ada = await arrive("Ada", url, { width: 360, height: 740 });
  await inspect(ada, "aloft-welcome");
  await button(ada, "Gather a crew").click();
  await ada.getByRole("button", { name: "High Pass" }).click();
  const ben = await arrive("Ben", await ada.getByLabel("this link").inputValue(), { width: 375, height: 553 });
  await button(ben, "Join").click();
  await ben.getByRole("button", { name: "High Pass", pressed: true }).waitFor();
  await inspect(ada, "aloft-crew");
  await button(ada, "Launch").click();

  const both = [ada, ben];
  for (const page of both) {
    await page.getByText("0/16").waitFor();
    expect(await liftsIn(page, ".own")).toEqual([]);
    expect(await liftsIn(page, ".hand")).toHaveLength(4);
  }
  const [lookout, pilot] = (await button(ben, "Flash").isVisible()) ? [ben, ada] : [ada, ben];
  const unknown = await knownOn(pilot);
  await lookout.locator(".signals button").first().click();
  await inspect(lookout, "aloft-lookout");
  await button(lookout, "Flash").click();
  await atTurn(pilot, 2);
  const told = await knownOn(pilot);
  expect(told).not.toEqual(unknown);
  for (const [place, lift] of (await liftsIn(lookout, ".hand")).entries()) expect(told[place]).toContain(lift);

  await pilot.reload();
  await atTurn(pilot, 2);
  expect(await knownOn(pilot)).toEqual(told);
  await pilot.locator(".own .card").first().click();
  await inspect(pilot, "aloft-pilot");

  for (let turn = 2; ; turn++) {
    await Promise.all(both.map((page) => atTurn(page, turn)));
    if (await ada.locator(".ending").isVisible()) break;
    const mover = (await ada.locator("footer.mine").isVisible()) ? ada : ben;
    await ((await button(mover, "Fly").isVisible()) ? flyBestCard(mover) : flash(mover));
  }
  const [adas, bens] = await Promise.all(both.map((page) => page.getByText(/The crew scored \d+/).textContent()));
  expect(adas).toBe(bens);
  expect(await liftsIn(ben, ".own")).toHaveLength(4);
  await inspect(ben, "aloft-result");

  for (const page of both) await button(page, "Fly again").click();
  for (const page of both) await page.getByText("0/16").waitFor();
});
