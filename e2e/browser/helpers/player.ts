import type { Locator, Page } from "@orrery/testkit/browser";

export const PASSWORD = "seven wandering stars";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function link(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("link", { name, exact: true });
}

/** Waits for the text to be on the screen. */
export function sees(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Loads another address of the same server, as following a link from outside would. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(new URL(path, page.url()).href);
}

/** From the welcome screen, in any language. */
export async function playAsGuest(page: Page, name: string): Promise<Page> {
  await page.locator("input[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("banner").waitFor();
  return page;
}

export async function openAccount(page: Page): Promise<void> {
  await page.locator(".header-account").click();
  await page.locator(".screen-heading a[href='/account']").click();
  await page.locator(".account").waitFor();
}

/** Ends on the account screen. */
export async function addPassword(page: Page, username: string): Promise<void> {
  await openAccount(page);
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Save my account").click();
  await sees(page, "Ways to sign in");
}

export async function trySignIn(page: Page, username: string, password = PASSWORD): Promise<void> {
  await page.locator(".welcome").waitFor();
  if (!(await page.getByLabel("Username").isVisible())) await button(page, "I already have an account").click();
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
}

export async function signIn(page: Page, username: string, password = PASSWORD): Promise<Page> {
  await trySignIn(page, username, password);
  await page.getByRole("banner").waitFor();
  return page;
}

export async function numberIn(locator: Locator): Promise<number> {
  return Number((await locator.innerText()).replace(/\D/g, ""));
}

/** The balance in the header. Poll it: it follows the wallet. */
export function balanceOn(page: Page): Promise<number> {
  return numberIn(page.locator(".purse .number"));
}

/** For doing through the SDK what a test need not do by hand. */
export function tokenOn(page: Page): Promise<string> {
  return page.evaluate(() => JSON.parse(localStorage.getItem("orrery.token")));
}

export function playerIdOn(page: Page): Promise<string> {
  return page.evaluate(() => JSON.parse(localStorage.getItem("orrery.profile")).playerId);
}

/** Empties what the device keeps for offline use, so that after a reload it shows only what the server says. */
export function forgetKept(page: Page): Promise<unknown> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("orrery-kept").onsuccess = ({ target }) => {
          target.result.transaction("answers", "readwrite").objectStore("answers").clear().onsuccess = () => resolve(0);
        };
      }),
  );
}
