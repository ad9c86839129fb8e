import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { RefusalError } from "@orrery/protocol";
import type { Gateway } from "../gateway.ts";
import { serveApi } from "./api.ts";
import { sendJson, sendRefusal } from "./json.ts";
import { serveSessionCookie } from "./session-cookie.ts";
import { proxyToWeb } from "./web-proxy.ts";

const API_PREFIX = "/api/";
/** What Node will send on as a path. */
const PLAIN_PATH = /^\/[\x21-\x7e]*$/;

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

export function routes(gateway: Gateway, webUrl: string | undefined): RequestListener {
  const web = webUrl && new URL(webUrl);
  return (request, response) => {
    const path = pathOf(request);
    const isPage = (request.method === "GET" || request.method === "HEAD") && PLAIN_PATH.test(request.url ?? "");
    if (path === "/api/session/cookie") void serveSessionCookie(gateway, request, response);
    else if (path.startsWith(API_PREFIX)) void serveApi(gateway, path.slice(API_PREFIX.length), request, response);
    else if (path === "/healthz") sendJson(response, 200, "{}");
    else if (path === "/status") sendStatus(gateway, response);
    else if (web && isPage) proxyToWeb(web, request, response);
    else
      sendRefusal(response, new RefusalError("page_not_found", "Methods are at POST /api/<package.Service>/<Method>."));
  };
}

function sendStatus({ cluster }: Gateway, response: ServerResponse): void {
  const replicas = Object.fromEntries(Array.from(cluster.pools, ([name, pool]) => [name, pool.readyCount]));
  // This page is public, so the details stay out.
  const problems = Array.from(cluster.pools).flatMap(([service, pool]) => {
    if (pool.readyCount === 0) return { service, problem: "not_running", message: pool.down().message };
    const found = pool.databaseProblem;
    return found ? { service, problem: found.problem, message: found.message } : [];
  });
  sendJson(response, problems.length > 0 ? 503 : 200, JSON.stringify({ replicas, problems }));
}
