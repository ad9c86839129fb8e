import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "@orrery/testkit/browser";
import type axe from "axe-core";
import type { CDPSession } from "playwright-core";
import { expect } from "vitest";
import { comeToRest, overflowing } from "./screen-checks.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const devTools = new WeakMap<Page, CDPSession>();

/** Sent as a plain script, which Chromium compiles once and then remembers across page loads. */
async function loadAxe(page: Page): Promise<void> {
  if (!devTools.has(page)) devTools.set(page, await page.context().newCDPSession(page));
  await devTools.get(page).send("Runtime.evaluate", { expression: AXE });
}

/** Runs in the page. A rule that declares a lower impact can find nothing serious, and is skipped. */
async function findViolations(): Promise<axe.Result[]> {
  const lesser = window.axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await window.axe.run({ rules, resultTypes: ["violations"] })).violations;
}

/** What axe-core rates serious or critical on the page as it is now. */
export async function seriousFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await loadAxe(page);
  return (await page.evaluate(findViolations))
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** Checks that a screen is accessible and fits the device's width. With SCREENSHOTS set, saves it in that folder. */
export async function inspect(page: Page, name: string): Promise<void> {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.evaluate(comeToRest);
  const { width } = page.viewportSize();
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`), scale: "css" });
  expect(await seriousFindings(page), name).toEqual([]);
  expect(await page.evaluate(overflowing, width), `${name}, past the edge of the screen`).toEqual([]);
}
