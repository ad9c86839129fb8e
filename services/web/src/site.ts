import { existsSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import { StartupError } from "@orrery/process";
import sirv from "sirv";
import { securityHeaders } from "./security-headers.ts";
import type { Tiles } from "./tiles.ts";

/** Files under this path have their content's hash in their name. */
const HASHED = "/assets/";

/** Serves the built client. Any path that is not a file's is one of its screens. */
export function serveSite(folder: string, tiles: Tiles): RequestListener {
  if (!existsSync(join(folder, "index.html"))) {
    throw new StartupError("the client is not built: run `npm run build -w services/web`");
  }
  const headers = securityHeaders(tiles.url);
  const serveFile = sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    single: true,
    ignores: [`^${HASHED}`],
    // Looks each file up when it is asked for, so that a new build is served without a restart.
    dev: true,
    setHeaders: (response, path) =>
      response.setHeader("Cache-Control", path.startsWith(HASHED) ? "public, max-age=31536000, immutable" : "no-cache"),
  });

  return (request: IncomingMessage, response: ServerResponse) => {
    response.setHeaders(headers);
    if (request.method !== "GET" && request.method !== "HEAD") {
      return say(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are served here.");
    }
    if (request.url === "/healthz" || request.url === "/readyz") return say(response, 200, "ok");
    if (request.url === "/tiles.json") return say(response, 200, JSON.stringify(tiles), "application/json");
    // The files are small, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    serveFile(request, response, () => say(response, 404, "There is no such file."));
  };
}

function say(response: ServerResponse, status: number, text: string, type = "text/plain"): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" });
  response.end(`${text}\n`);
}
