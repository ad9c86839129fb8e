import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { isOwnRequest } from "./guard.ts";

const REFUSAL = "The workbench answers only its own pages, at localhost.\n";

export interface Site {
  readonly request: RequestListener;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface Listener {
  readonly port: number;
  close(): void;
}

/** On loopback only, and behind the guard. */
export async function listen(port: number, site: Site): Promise<Listener> {
  const server = createServer((request, response) => {
    if (!isOwnRequest(request)) return response.writeHead(403, { "content-type": "text/plain" }).end(REFUSAL);
    response.setHeader("content-security-policy", "frame-ancestors http://localhost:* http://127.0.0.1:*");
    return site.request(request, response);
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (isOwnRequest(request)) site.upgrade(request, socket, head);
    else socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}

/** A port that stays the same from one start to the next keeps what its pages stored. */
export function listenPreferably(port: number, site: Site): Promise<Listener> {
  return listen(port, site).catch(() => listen(0, site));
}
