import { browser } from "./browser.ts";

/** An installation's address with a closing slash, so that paths resolve below it. */
export function baseUrl(url: string): URL {
  const base = new URL(url, browser()?.location.href);
  base.pathname = base.pathname.replace(/\/*$/, "/");
  base.search = base.hash = "";
  return base;
}

/** The installation that served this page. It names its path in each page, and a development server is at the root. */
export function pageUrl(): string {
  const page = browser()?.document;
  if (!page) throw new Error('Outside a browser, give a url, as in { url: "http://localhost:8080" }.');
  return baseUrl(page.querySelector('meta[name="orrery-url"]')?.content ?? "/").href;
}
