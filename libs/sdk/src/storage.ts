import { baseUrl } from "./address.ts";
import { browser, type KeyValueStorage } from "./browser.ts";

const AT_ROOT = "orrery.";

/** What an installation's keys begin with in the browser's storage, which all paths of an origin share. */
export function storagePrefix(url: string): string {
  const { origin, pathname, href } = baseUrl(url);
  if (origin !== browser()?.location.origin) return `orrery@${href}.`;
  return pathname === "/" ? AT_ROOT : `orrery@${pathname}.`;
}

/** An installation that has moved from the root to a path finds its players again. Only its first visit copies. */
export function inheritFromRoot(storage: KeyValueStorage, prefix: string): void {
  if (!prefix.startsWith("orrery@/") || storage.getItem(`${prefix}visited`)) return;
  for (const key of Object.keys(storage)) {
    if (key.startsWith(AT_ROOT)) storage.setItem(prefix + key.slice(AT_ROOT.length), storage.getItem(key) as string);
  }
  storage.setItem(`${prefix}visited`, "true");
}

/** Where a session is kept between visits. A visitor's token is empty. */
export interface TokenStorage {
  load(): string;
  save(token: string): void;
}

/** The key is the web client's own, so its account pages know the player too. Blocked storage keeps nothing. */
export function browserTokenStorage(url: string): TokenStorage | undefined {
  const page = browser();
  if (!page) return undefined;
  const prefix = storagePrefix(url);
  return {
    load() {
      try {
        inheritFromRoot(page.localStorage, prefix);
        return JSON.parse(page.localStorage.getItem(`${prefix}token`) ?? "null") ?? "";
      } catch {
        return "";
      }
    },
    save(token) {
      try {
        page.localStorage.setItem(`${prefix}token`, JSON.stringify(token));
      } catch {
        // The session then lasts as long as the page.
      }
    },
  };
}
