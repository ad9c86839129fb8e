import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findGames } from "@orrery/local";
import { expect, test } from "vitest";
import { inspect } from "./helpers/inspect.ts";
import { setStageWithPatron } from "./helpers/patron.ts";
import { balanceOn, button, link, numberIn, playAsGuest, sees } from "./helpers/player.ts";
import { doubleTap } from "./helpers/taps.ts";

const { platform, open, pay, reward } = await setStageWithPatron();

async function playerPaid(path: string, amounts: number[]) {
  const page = await playAsGuest(await open({ path }), "Ada");
  await pay(page, amounts);
  await expect.poll(() => balanceOn(page)).toBe(amounts.reduce((sum, coins) => sum + coins));
  return page;
}

test("the history shows every entry once, newest first, a page at a time", async () => {
  const amounts = Array.from({ length: 25 }, (_, index) => index + 1);
  const page = await playerPaid("/wallet", amounts);
  const sums = () => page.locator(".ledger-sum strong").allTextContents();
  const newestFirst = amounts.toReversed().map((coins) => `+${coins}`);
  await expect.poll(sums).toEqual(newestFirst.slice(0, 20));
  await button(page, "Show older entries").click();
  await expect.poll(sums).toEqual(newestFirst);
  expect(await button(page, "Show older entries").count()).toBe(0);
});

test("an avatar is bought once, even on a double tap, and worn", async () => {
  const page = await playerPaid("/shop", [600]);
  await button(page, /^Buy Moon/).click();
  await sees(page, "You need 400 coins more");
  await button(page, /^Buy Comet/).click();
  await button(page, "Buy").evaluate((buy) => [buy.click(), buy.click()]);
  await page.locator(".ware button[aria-busy=false]", { hasText: "Wear" }).click();
  await page.locator(".header img[src*=avatar-comet]").waitFor();
  expect(await page.getByText("You already own this").count()).toBe(0);
  await link(page, "History").click();
  await sees(page, "A new avatar");
  expect(await page.locator(".ledger-sum strong").allTextContents()).toEqual(["−500", "+600"]);
});

test("a second tap neither answers nor closes a dialog, and Back closes it before it leaves the screen", async () => {
  const page = await playerPaid("/wallet", [600]);
  const dialog = page.getByRole("dialog");
  const back = () => page.evaluate(() => history.back());
  await link(page, "Shop").click();
  await doubleTap(button(page, /^Buy Comet/));
  expect(await dialog.count()).toBe(1);
  expect(await balanceOn(page)).toBe(600);

  await back();
  await dialog.waitFor({ state: "detached" });
  expect(page.url()).toMatch(/\/shop$/);

  // One that is closed by its own button costs no extra Back, on the way out or after coming back.
  await button(page, /^Buy Comet/).click();
  await button(page, "Cancel").click();
  await link(page, "History").click();
  await back();
  await button(page, /^Buy Comet/).waitFor();
  await back();
  await page.locator(".ledger-line").waitFor();
  await page.evaluate(() => history.forward());
  await button(page, /^Buy Comet/).waitFor();
});

test("an operator's festival pays one bonus, which the history names and the chart counts", async () => {
  const added = await platform.orrery("add-festival", "Science week", "--coins=500", "--until=2999-01-01", "--json");
  expect(added.code, added.stderr).toBe(0);
  const page = await playAsGuest(await open({ path: "/wallet/earnings", timezoneId: "Asia/Tokyo" }), "Ada");
  await sees(page, "Earn coins in any game");
  await pay(page, [300, 40]);
  await expect.poll(() => page.locator(".earnings-totals dd").allTextContents()).toEqual(["340", "500", "0"]);
  await sees(page, "Bonus won");
  await inspect(page, "earnings");

  expect((await platform.orrery("end-festival", JSON.parse(added.stdout).festivalId)).code).toBe(0);
  await link(page, "History").click();
  await expect
    .poll(() => page.locator(".ledger-line strong").allTextContents())
    .toEqual(["A reward", "+40", "Science week", "+500", "A reward", "+300"]);
  await playerPaid("/wallet", [7]);
});

const PAYERS = [...findGames(), "wallet", "operator"];

/** Read from the rules and the shop, so that a new reason is checked without being listed here. */
function everyReason(): string[] {
  const root = join(import.meta.dirname, "../..");
  const read = (path) => readFileSync(join(root, path), "utf8");
  const matches = (path, pattern) => [...read(path).matchAll(pattern)].map(([, found]) => found);
  const rules = globSync(`services/{${PAYERS}}/src/rules/**/*.ts`, { cwd: root });
  const named = rules
    .filter((path) => !path.endsWith(".test.ts"))
    .flatMap((path) => {
      const plain = matches(path, new RegExp(`"((?:${PAYERS.join("|")})\\.[a-z_]+)"`, "g"));
      const feats = path.endsWith("/achievements.ts")
        ? matches(path, /(?:\["|name: "|^ {2})([a-z_]+)(?:", (?:coins: )?\d|: \{\s+coins: \d)/gm)
        : [];
      if (path.endsWith("/achievements.ts")) expect(feats, path).not.toEqual([]);
      return [...plain, ...feats.map((name) => `${path.split("/")[1]}.achievement.${name}`)];
    });
  const kinds = globSync("seeds/*/shop.json", { cwd: root }).flatMap((path) =>
    JSON.parse(read(path)).map(({ kind }) => `shop.${kind}`),
  );
  return [...new Set([...named, ...kinds])];
}

test("the history has words of its own for every reason of every game and item", async () => {
  const reasons = everyReason();
  expect(reasons).toContain("shop.avatar");
  const page = await playAsGuest(await open({ path: "/wallet" }), "Ada");
  const unheardOf = [...findGames(), "nobody"].map((payer) => `${payer}.unheard_of`);
  const sent = [...reasons, ...unheardOf];
  await reward(
    page,
    sent.map((reason) => ({ coins: 1, reason, cause: reason })),
  );
  await expect.poll(() => balanceOn(page)).toBe(sent.length);
  await page.reload();
  // A page kept from the middle of the payments may show first, and older entries go when it is replaced.
  await expect.poll(() => numberIn(page.locator(".ledger-sum p").first())).toBe(sent.length);
  const titles = page.locator(".ledger-line strong[dir]");
  for (let shown = 20; shown < sent.length; shown += 20) {
    await titles.nth(shown - 1).waitFor();
    await button(page, "Show older entries").click();
  }
  await titles.nth(sent.length - 1).waitFor();
  const worded = await titles.allTextContents();
  // A game's unknown reason is shown as its title.
  const fallbacks = worded.splice(0, unheardOf.length);
  expect(fallbacks.lastIndexOf("A reward")).toBe(0);
  const isWordless = (title) => fallbacks.includes(title) || /^\S+\.\S+$/.test(title);
  expect(reasons.toReversed().filter((_, at) => isWordless(worded[at]))).toEqual([]);
});
