import type { RequestListener } from "node:http";
import { below, StartupError } from "@orrery/process";
import { say, serveFolder } from "./folder.ts";
import { isFile } from "./pages.ts";
import { frontEndHeaders, securityHeaders } from "./security-headers.ts";
import type { Tiles } from "./tiles.ts";

export interface FrontEnd {
  readonly folder: string;
  /** Other sites that it may fetch from. */
  readonly origins: readonly string[];
}

export interface Site {
  /** The folder of the built web client. */
  readonly shell: string;
  readonly tiles: Tiles;
  /** The installation's path, as in `/games`. The gateway has taken it off each request. */
  readonly prefix?: string;
  /** It takes the root, and the shell moves to /orrery/. */
  readonly frontEnd?: FrontEnd | undefined;
}

const BESIDE_FRONT_END = "/orrery";
/** A browser keeps a worker whose script has gone, and that worker would go on showing the shell in this place. */
const RETIRING_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
})));`;

function serveShell({ shell, tiles, prefix = "" }: Site, place: string): RequestListener {
  if (!isFile(shell, "index.html"))
    throw new StartupError("the client is not built: run `npm run build -w services/web`");
  const headers = securityHeaders(tiles.url);
  const bases = { root: `${prefix}/`, pages: `${prefix}${place}/` };
  return serveFolder({ path: shell, bases, hashesAssets: true, headers: () => headers });
}

function serveFrontEnd({ folder, origins }: FrontEnd, { prefix = "" }: Site): RequestListener {
  if (!isFile(folder, "index.html")) {
    throw new StartupError(`the front end's folder ${folder} has no index.html: build it, or correct frontEnd.folder`);
  }
  const bases = { root: `${prefix}/`, pages: `${prefix}/` };
  return serveFolder({
    path: folder,
    bases,
    hashesAssets: false,
    headers: (hashes) => frontEndHeaders(origins, hashes),
  });
}

export function serveSite(site: Site): RequestListener {
  const { frontEnd, tiles } = site;
  const place = frontEnd ? BESIDE_FRONT_END : "";
  const shell = serveShell(site, place);
  const atRoot = frontEnd ? serveFrontEnd(frontEnd, site) : shell;
  const headers = securityHeaders(tiles.url);

  return (request, response) => {
    const { method, url = "" } = request;
    response.setHeaders(headers);
    if (method !== "GET" && method !== "HEAD") {
      return say(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are served here.");
    }
    if (url === "/healthz" || url === "/readyz") return say(response, 200, "ok");
    if (url === "/tiles.json") return say(response, 200, JSON.stringify(tiles), "application/json");
    if (url === "/retire-sw.js" || (url === "/sw.js" && frontEnd && !isFile(frontEnd.folder, url))) {
      return say(response, 200, RETIRING_WORKER, "text/javascript");
    }
    const inShell = below(place, url);
    request.url = inShell ?? url;
    (inShell ? shell : atRoot)(request, response);
  };
}
