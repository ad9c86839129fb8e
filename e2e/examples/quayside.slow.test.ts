import { launchBrowser } from "@orrery/testkit/browser";
import { expect, onTestFinished, test } from "vitest";
import { inspect } from "../browser/helpers/inspect.ts";
import { balanceOn, button, numberIn, playAsGuest, sees, visit } from "../browser/helpers/player.ts";
import { startExample } from "./start-example.ts";

const url = await startExample("quayside");

async function raidRichest(page) {
  const piles = page.getByRole("button", { name: /^Raid as/, disabled: false });
  await piles.first().waitFor();
  const fish = await Promise.all((await piles.all()).map((pile) => pile.getAttribute("aria-label")));
  const counts = fish.map((label) => Number(label.match(/\d+/)[0]));
  await piles.nth(counts.indexOf(Math.max(...counts))).click();
}

/** Gives whether the claim was true. */
async function layCard(page) {
  const card = button(page, /^Lay the/).first();
  const label = await card.getAttribute("aria-label");
  await card.click();
  return label.endsWith("true");
}

const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom + scrollY);

test("two phones play Quayside to its end, with a chase that is called", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  async function phone(name, width, height) {
    const device = await browser.phone({
      viewport: { width, height },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const page = await device.newPage();
    await page.goto(url);
    return playAsGuest(page, name);
  }
  const [ada, ben] = await Promise.all([phone("Ada", 360, 740), phone("Ben", 375, 553)]);

  await visit(ada, "/quayside");
  await button(ada, /^Play with friends/).click();
  await button(ada, "Change").click();
  await ada.getByRole("group", { name: "Rounds" }).getByText("2").click();
  await ada.getByLabel("Seconds to answer").selectOption("60");
  await ada.getByRole("group", { name: "Seconds to raid" }).getByText("120").click();
  await button(ada, "Save").click();
  await ben.goto(ada.url());
  await sees(ben, "Rounds: 2");
  await button(ben, "I’m ready").click();
  await button(ada, "Start the match").click();

  await sees(ada, "Round 1 of 2");
  const [first, second] = (await ada.getByText("Your move").isVisible()) ? [ada, ben] : [ben, ada];
  // The first shoal makes one pile big enough to chase.
  await raidRichest(first);
  await inspect(first, "quayside-raid");
  await layCard(first);
  await button(second, /^Chase/).click();
  const isTrue = await layCard(second);
  await sees(first, /Shoo, I’m a/);
  await inspect(first, "quayside-chase");
  expect(await bottomOf(ben.locator(".quayside-answers")), "a small phone needs no scrolling").toBeLessThan(553);
  await button(first, /^Fishy!/).click();
  await sees(first, isTrue ? /True! .* You called it and lost 2/ : /Bluff! .* You called it and won/);
  await inspect(first, "quayside-call");

  await ada.evaluate(() => scrollTo(0, 60));
  for (const [raider, rival] of [
    [second, first],
    [first, second],
    [second, first],
  ]) {
    await raidRichest(raider);
    await layCard(raider);
    await button(rival, "Let it go").click();
  }
  await button(ada, "Play again").waitFor();
  await expect.poll(() => ada.evaluate(() => scrollY), { message: "the verdict is in sight" }).toBe(0);
  await inspect(ada, "quayside-over");
  const [adas, bens] = await Promise.all(
    [0, 1].map((seat) => numberIn(ada.locator(".quayside-rivals .number").nth(seat))),
  );
  if (adas === bens) return sees(ada, "Nobody wins");
  const winner = adas > bens ? ada : ben;
  await sees(winner, "You win!");
  await expect.poll(() => balanceOn(winner)).toBeGreaterThanOrEqual(20);
});
