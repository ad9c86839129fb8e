import { request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import { pipeline } from "node:stream";

const FORWARDED_HEADERS = ["accept", "accept-encoding", "if-none-match", "if-modified-since", "range"];
const TIMEOUT_MS = 10_000;

/** Fetches the client's files from the web service, so that the gateway is the only public entry. */
export function proxyToWeb(webUrl: URL, request: IncomingMessage, response: ServerResponse): void {
  const headers = Object.fromEntries(
    Object.entries(request.headers).filter(([name]) => FORWARDED_HEADERS.includes(name)),
  );
  // Only the path is the visitor's: the host is always the web service.
  const options = { path: request.url, method: request.method, headers, timeout: TIMEOUT_MS };
  const upstream = forward(webUrl, options, (answer) => {
    // A visitor may have left meanwhile, as in a reload, and `pipeline` throws at a closed destination.
    if (response.destroyed) return void answer.destroy();
    const { connection: _, "keep-alive": __, ...answerHeaders } = answer.headers;
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, answerHeaders), () => {});
  });
  let hasTimedOut = false;
  upstream.on("timeout", () => {
    hasTimedOut = true;
    upstream.destroy();
  });
  upstream.on("error", () => {
    if (response.headersSent) return void response.destroy();
    // The web service closed an idle connection just as it was used again. A page would be left without its script.
    if (upstream.reusedSocket && !hasTimedOut && !response.destroyed) return proxyToWeb(webUrl, request, response);
    response.writeHead(503, { "content-type": "text/plain", "retry-after": "1", refresh: "2" });
    response.end("The server is starting. This page will reload by itself.\n");
  });
  upstream.end();
}
