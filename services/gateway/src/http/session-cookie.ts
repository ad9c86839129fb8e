import type { IncomingMessage, ServerResponse } from "node:http";
import { RefusalError } from "@orrery/protocol";
import type { Gateway } from "../gateway.ts";
import { rateLimited } from "../rate-limit.ts";
import { hashToken } from "../sessions.ts";
import { bearerOf } from "./api.ts";
import { sendJson, sendRefusal } from "./json.ts";

/** The longest that a browser allows. Each visit starts it again. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;

/**
 * Safari erases what scripts have stored after a week without a visit, but not a cookie that the server set. So this
 * keeps the bearer's token in one, and gives it back to a page that has none. No other path reads the cookie.
 */
export async function serveSessionCookie(
  gateway: Gateway,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    if (request.method !== "POST") throw new RefusalError("method_not_allowed", "Call it with POST.");
    const origin = gateway.ownOriginOf(request);
    if (!origin) throw new RefusalError("forbidden", "Only this installation's own pages have a session cookie.");
    // The ports of a host share their cookies.
    const name = `orrery-session${origin.port}`;
    const kept = new RegExp(`(?:^|; )${name}=([^;]+)`).exec(request.headers.cookie ?? "")?.[1];
    const bearer = bearerOf(request);
    const token = await ifLive(gateway, request, bearer ?? kept);
    if (token || (kept && !bearer)) {
      // With no Path it goes only to the folder of the address that the browser called, whatever its prefix.
      const attributes = `HttpOnly; SameSite=Strict${origin.protocol === "https:" ? "; Secure" : ""}`;
      response.setHeader("set-cookie", `${name}=${token}; Max-Age=${token ? KEPT_SECONDS : 0}; ${attributes}`);
    }
    sendJson(response, 200, JSON.stringify({ token }));
  } catch (error) {
    sendRefusal(response, gateway.toRefusal(error));
  }
}

async function ifLive(gateway: Gateway, request: IncomingMessage, token: string | undefined): Promise<string> {
  if (!token) return "";
  const address = gateway.addressOf(request);
  const caller = await gateway.authenticate(hashToken(token), address);
  if (!gateway.allowsCall(caller, address)) throw rateLimited();
  return caller ? token : "";
}
