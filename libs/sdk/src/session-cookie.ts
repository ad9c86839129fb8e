import { baseUrl } from "./address.ts";
import { backoffMs } from "./backoff.ts";
import { browser } from "./browser.ts";

const LONGEST_WAIT_MS = 30_000;

/** The token that the cookie now holds, which is empty for none. Undefined when it is worth asking again. */
async function exchange(url: URL, token: string, signal: AbortSignal): Promise<string | undefined> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  try {
    // Under a stricter policy some browsers withhold the origin, which the gateway checks.
    const response = await fetch(url, { method: "POST", headers, signal, referrerPolicy: "same-origin" });
    const body = await response.text();
    if (response.status === 429 || response.status >= 500) return undefined;
    return response.ok ? JSON.parse(body).token : "";
  } catch {
    return undefined;
  }
}

export interface SessionCookie {
  /** Copies a token to the cookie. Given none, it restores the cookie's session, or drops a cookie whose has ended. */
  sync(token: string): Promise<void>;
  close(): void;
}

/**
 * Safari erases `localStorage` after a week without a visit, and with it a guest's only credential, so the gateway
 * keeps a copy in a cookie. `sync` resolves after its first try, and goes on trying until the next is called.
 */
export function sessionCookie(url: string, onRestored: (token: string) => void): SessionCookie {
  const address = new URL("api/session/cookie", baseUrl(url));
  let latest: AbortController | undefined;

  async function attempt(token: string, signal: AbortSignal, failures: number): Promise<void> {
    const kept = await exchange(address, token, signal);
    if (signal.aborted) return;
    if (kept === undefined)
      setTimeout(() => attempt(token, signal, failures + 1), backoffMs(failures, LONGEST_WAIT_MS));
    else if (kept && !token) onRestored(kept);
  }

  return {
    async sync(token) {
      if (address.origin !== browser()?.location.origin) return;
      latest?.abort();
      latest = new AbortController();
      await attempt(token, latest.signal, 0);
    },
    close: () => latest?.abort(),
  };
}
