import { createServer, type IncomingMessage, type ServerOptions } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { below, listen, prefixOf, readCertificate, runProcess } from "@orrery/process";
import { limitedPeers } from "./address.ts";
import { Connections } from "./connections.ts";
import { Gateway } from "./gateway.ts";
import { routes } from "./http/routes.ts";
import { readGatewaySettings } from "./settings.ts";
import { SocketServer } from "./socket/socket-server.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const REQUEST_CHECK_MS = 5000;
/** For a client that has stopped reading its answer. */
const SILENCE_MS = 120_000;
/** A proxy must be the one to hang up. Caddy keeps an idle connection for two minutes, and Google's balancers for ten. */
const KEEP_ALIVE_MS = 620_000;
const DRAIN_TIMEOUT_MS = 4000;

await runProcess("gateway", async (log) => {
  const settings = readGatewaySettings();
  const certificate = readCertificate(settings.ORRERY_TLS_CERTIFICATE, settings.ORRERY_TLS_KEY);
  const gateway = new Gateway(settings, log);
  const sockets = new SocketServer(gateway, settings.ORRERY_MAX_SOCKETS);
  const options: ServerOptions = {
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: REQUEST_CHECK_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    // Java's client and `curl --http2` offer an upgrade to HTTP/2 with an ordinary request.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  };
  const server = certificate ? createSecureServer({ ...options, ...certificate }) : createServer(options);
  server.setTimeout(SILENCE_MS);
  const prefix = prefixOf(settings.ORRERY_PUBLIC_URL);
  // A request without it is served too: a proxy may have taken it off, and health checks never had it.
  const unprefixed = (request: IncomingMessage): IncomingMessage =>
    Object.assign(request, { url: below(prefix, request.url ?? "") ?? request.url });
  const route = routes(gateway, settings.ORRERY_WEB_URL);
  server.on("request", (request, response) => route(unprefixed(request), response));
  const connections = new Connections(limitedPeers(settings.ORRERY_TRUSTED_PROXIES));
  server.on("connection", (connection: Socket) => connections.add(connection));
  server.on("upgrade", (request) => connections.release(request.socket));
  server.on("upgrade", (request, connection, head) => sockets.upgrade(unprefixed(request), connection, head));
  await listen(server, settings);

  return async () => {
    const requestsDone = new Promise((resolve) => server.close(resolve));
    await Promise.race([Promise.all([requestsDone, sockets.close()]), sleep(DRAIN_TIMEOUT_MS)]);
    await gateway.close();
  };
});
