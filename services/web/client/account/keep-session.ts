import { pageUrl, sessionCookie } from "@orrery/sdk";
import { beginSession, token } from "#kit/net/session.ts";

/** Brings the player back after the browser has erased its storage. */
export function keepSession(): void {
  const cookie = sessionCookie(pageUrl(), beginSession);
  token.subscribe((current) => void cookie.sync(current));
}
