import type { IncomingHttpHeaders } from "node:http";

const LOOPBACK = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

/** The workbench reads and writes a developer's files, and any site that they visit can send it requests. */
export function isOwnRequest({ url = "", headers }: { url?: string; headers: IncomingHttpHeaders }): boolean {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-mode": mode } = headers;
  if (!LOOPBACK.test(host) || (origin !== undefined && origin !== `http://${host}`)) return false;
  // A script or a picture is asked for with no Origin. Opening the page, or a frame, changes nothing.
  return site === "none" || site === "same-origin" || (mode === "navigate" && url === "/");
}
