import type { Page } from "@orrery/testkit/browser";
import { inspect } from "./inspect.ts";
import { visit } from "./player.ts";

/** French is the longer language, so it gets the smaller screen. */
export const DEVICES = [
  { kind: "phone", locale: "fr-FR" },
  { kind: "desktop", locale: "en-GB" },
] as const;

/** For going through screens in any language, and inspecting each once `selector` is on it. */
export function tourOf(page: Page) {
  const look = async (name: string, selector: string) => {
    await page.locator(selector).first().waitFor();
    await inspect(page, name);
  };
  const lookAt = async (path: string, name: string, selector: string) => {
    await visit(page, path);
    await look(name, selector);
  };
  const press = (selector: string) => page.locator(selector).first().click();
  return { look, lookAt, press };
}
