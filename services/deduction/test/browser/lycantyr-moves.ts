import { button } from "@orrery/e2e/browser/helpers/player.ts";
import type { Locator, Page } from "@orrery/testkit/browser";

const MATCH_PARTS = ".lyc-district, .lyc-seat, .lyc-prompt, .lyc-prompt :not(option), .lyc-tabs button";

const mainButton = (page: Page): Locator => page.locator(".lyc-prompt .button-primary");

/** Waits for a step after this one, and gives its number. The end of the match is later than any. */
export async function stepAfter(page: Page, step: number, timeout?: number): Promise<number> {
  const found = await page.waitForFunction(
    (last) => {
      if (document.querySelector(".lyc-ending")) return Infinity;
      const shown = Number(document.querySelector(".lyc-bar")?.getAttribute("data-step"));
      return shown > last && shown;
    },
    step,
    { timeout, polling: 100 },
  );
  return Number(await found.jsonValue());
}

export async function dismissNews(page: Page): Promise<void> {
  const carryOn = page.locator("dialog .button-primary");
  // A dawn is followed by a letter.
  for (const _ of ["scene", "letter"]) if (await carryOn.isVisible()) await carryOn.click();
}

export function isInPlay(page: Page): Promise<boolean> {
  return mainButton(page).isVisible();
}

/** Turns the card of the open dialog over and back. */
export async function peekAtCard(page: Page): Promise<string> {
  const card = page.locator(".lyc-turning-card");
  await card.click();
  await card.locator(".lyc-card-camp").waitFor();
  const role = await card.locator(".lyc-card-name").innerText();
  await card.click();
  await card.locator(".lyc-card-camp").waitFor({ state: "detached" });
  return role;
}

/** Taps a bot where there is one, which keeps the people in the game. */
export async function pick(page: Page): Promise<void> {
  const allowed = page.locator(".lyc-seat[aria-disabled=false]");
  const bots = allowed.filter({ has: page.locator("[data-badge=vintage-robot]") });
  const list = page.locator(".lyc-prompt select");
  if ((await bots.count()) > 0) await bots.first().click();
  else if ((await allowed.count()) > 0) await allowed.first().click();
  else if (await list.isEnabled()) await list.selectOption({ index: 1 });
}

/** Answers every question of the step, whatever the role and the language. */
export async function answer(page: Page): Promise<void> {
  for (let isLast = false; !isLast; ) {
    await pick(page);
    isLast = !/^(Next|Suivant)$/.test(await mainButton(page).innerText());
    await mainButton(page).click();
  }
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

/** What a neighbour takes in without reading: where everything is, and its colours. */
export function glanceAt(page: Page, parts = MATCH_PARTS): Promise<string[]> {
  return page.locator(parts).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, background, borderColor, opacity } = getComputedStyle(element);
      return [element.tagName, x, y, width, height, color, background, borderColor, opacity].join(" ");
    }),
  );
}
