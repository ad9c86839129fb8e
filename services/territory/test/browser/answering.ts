import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import type { Page } from "@orrery/testkit/browser";

/** By its words, or by its picture's alternative text. */
const among = (page: Page, list: string, words: string) =>
  page.locator(`${list} button`).filter({ has: page.getByText(words, { exact: true }).or(page.getByAltText(words)) });

/**
 * Fills in the open question, of any kind, by taps and typing. `words` has one entry for each choice to tick, for each
 * prompt from the top, for each place from the first, or for each gap; `rightWords` gives them for a `Question`.
 */
export async function fillIn(page: Page, ...words: string[]): Promise<void> {
  await page.locator(".territory-send, .territory-choices [aria-disabled=false]").first().waitFor();
  await settled(page);
  for (const [at, each] of words.entries()) {
    const part = page.locator(`.territory-asking [data-part="${at}"]`);
    if ((await part.count()) === 0) await among(page, ".territory-choices", each).click();
    else if (await part.evaluate((element) => element instanceof HTMLInputElement)) await part.fill(each);
    else {
      await part.click();
      await among(page, ".territory-tray", each).click();
    }
  }
}

/** Answers the open question as `fillIn` does, online or not, and waits for its verdict. */
export async function answerWith(page: Page, ...words: string[]): Promise<void> {
  await fillIn(page, ...words);
  const send = page.locator(".territory-send [type=submit]");
  if ((await send.count()) > 0) await send.click();
  await page.locator(".territory-verdict > button").waitFor();
}

/** The open question's text, with `[[1]]` and so on for its gaps, and its formulas as they are drawn. */
export async function askedOn(page: Page): Promise<string> {
  await page.getByRole("timer").waitFor();
  return page.locator(".territory-gaps, .territory-question h2:not(.visually-hidden)").evaluate((text) => {
    const words = [...text.childNodes].map((node) => {
      const part = node instanceof HTMLElement && (node.querySelector("input") ?? node).dataset.part;
      return part ? `[[${Number(part) + 1}]]` : node.textContent;
    });
    return words.join("");
  });
}
