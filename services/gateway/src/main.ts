import { createServer, type ServerOptions } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { listen, readCertificate, runProcess } from "@orrery/process";
import { Gateway } from "./gateway.ts";
import { routes } from "./http/routes.ts";
import { readGatewaySettings } from "./settings.ts";
import { SocketServer } from "./socket/socket-server.ts";

const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than the idle time of the usual load balancers, which must be the ones to hang up. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_TIMEOUT_MS = 4000;

await runProcess("gateway", async (log) => {
  const settings = readGatewaySettings();
  const certificate = readCertificate(settings.ORRERY_TLS_CERTIFICATE, settings.ORRERY_TLS_KEY);
  const gateway = new Gateway(settings, log);
  const sockets = new SocketServer(gateway, settings.ORRERY_MAX_SOCKETS);
  const options: ServerOptions = {
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    // Java's client and `curl --http2` offer an upgrade to HTTP/2 with an ordinary request.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  };
  const server = certificate ? createSecureServer({ ...options, ...certificate }) : createServer(options);
  server.on("request", routes(gateway, settings.ORRERY_WEB_URL));
  server.on("upgrade", (request, connection, head) => sockets.upgrade(request, connection, head));
  await listen(server, settings);

  return async () => {
    const requestsDone = new Promise((resolve) => server.close(resolve));
    await Promise.race([Promise.all([requestsDone, sockets.close()]), sleep(DRAIN_TIMEOUT_MS)]);
    await gateway.close();
  };
});
