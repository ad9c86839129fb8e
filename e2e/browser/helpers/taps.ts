import type { Locator, Page } from "@orrery/testkit/browser";

const SECOND_TAP_MS = 200;
const POLL_MS = 20;

/**
 * Waits until the screen takes taps and keys again. A locator's own click waits by itself, but looks so seldom that it
 * nearly doubles the wait.
 */
export async function settled(page: Page): Promise<void> {
  const isFree = () => !document.documentElement.matches("[data-taps-held], [data-keys-held]");
  await page.waitForFunction(isFree, undefined, { polling: POLL_MS });
}

/**
 * Taps a control, then whatever is in its place 200 ms later, and waits until the screen has settled. The page times
 * the second tap itself, so that a busy machine cannot turn it into a considered one.
 */
export async function doubleTap(target: Locator): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  await page.evaluate((delayMs) => {
    window.secondTap = new Promise((resolve) => {
      const tapAgain = ({ clientX, clientY }) => {
        const init = { clientX, clientY, bubbles: true, cancelable: true, detail: 1, pointerId: 1, isPrimary: true };
        const under = document.elementFromPoint(clientX, clientY);
        for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
          under.dispatchEvent(new PointerEvent(type, init));
        }
        resolve(undefined);
      };
      addEventListener("click", (first) => setTimeout(tapAgain, delayMs, first), { capture: true, once: true });
    });
  }, SECOND_TAP_MS);
  await target.click();
  await page.evaluate(() => window.secondTap);
  await settled(page);
}
