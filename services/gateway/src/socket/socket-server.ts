import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { meter } from "@orrery/process";
import { CloseCode, MAX_REQUEST_BYTES, RefusalError, statusOf, unavailable } from "@orrery/protocol";
import { type WebSocket, WebSocketServer } from "ws";
import type { Gateway } from "../gateway.ts";
import { foreignOrigin } from "../http/api.ts";
import { pathOf } from "../http/routes.ts";
import { rateLimited } from "../rate-limit.ts";
import { ClientSocket, HEARTBEAT_MS } from "./client-socket.ts";
import { countPartialFrames } from "./partial-frames.ts";

const MAX_SOCKETS_PER_PLAYER = 32;
/** Sockets from one address on which nobody has signed in yet. */
const MAX_VISITORS_PER_ADDRESS = 2000;
const FRAME_OVERHEAD_BYTES = 1024;
/** Each is a system call, and thousands in a row would hold up every move. */
const PINGS_PER_TURN = 100;
const DRAIN_TIMEOUT_MS = 3000;

/** Accepts sockets at `/socket`, counts them, and keeps their heartbeat. */
export class SocketServer {
  readonly #gateway: Gateway;
  readonly #maxSockets: number;
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: MAX_REQUEST_BYTES + FRAME_OVERHEAD_BYTES,
  });
  /** Each socket with whom it counts against: its address at first, then its player. */
  readonly #owners = new Map<ClientSocket, string>();
  readonly #counts = new Map<string, number>();
  readonly #heartbeat = setInterval(() => void this.#beat(), HEARTBEAT_MS);

  constructor(gateway: Gateway, maxSockets: number) {
    this.#gateway = gateway;
    this.#maxSockets = maxSockets;
    meter()
      .createObservableGauge("orrery.gateway.sockets")
      .addCallback((gauge) => gauge.observe(this.#owners.size));
    meter()
      .createObservableGauge("orrery.gateway.socket_limit")
      .addCallback((gauge) => gauge.observe(maxSockets));
  }

  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    const refusal = this.#refusalOf(request);
    if (refusal) turnAway(connection, this.#gateway.toRefusal(refusal));
    else
      this.#server.handleUpgrade(request, connection, head, (socket) =>
        this.#accept(socket, connection, this.#gateway.addressOf(request)),
      );
  }

  /** Lets the calls under way finish, then tells every client to come back. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    const giveUpAtMs = performance.now() + DRAIN_TIMEOUT_MS;
    while (this.#owners.size > 0 && performance.now() < giveUpAtMs) {
      for (const socket of this.#owners.keys()) {
        if (!socket.isBusy) socket.close(CloseCode.restarting, "The gateway is restarting.");
      }
      await sleep(20);
    }
  }

  async #beat(): Promise<void> {
    for (const [at, socket] of [...this.#owners.keys()].entries()) {
      if (at % PINGS_PER_TURN === 0) await nextTurn();
      socket.heartbeat();
    }
  }

  #refusalOf(request: IncomingMessage): RefusalError | undefined {
    if (pathOf(request) !== "/socket") return new RefusalError("page_not_found", "Sockets connect to /socket.");
    if (!this.#gateway.allowsOrigin(request)) return foreignOrigin();
    if (this.#owners.size >= this.#maxSockets) return unavailable("This gateway is full.");
    return (this.#counts.get(this.#gateway.addressOf(request)) ?? 0) >= MAX_VISITORS_PER_ADDRESS
      ? rateLimited()
      : undefined;
  }

  #accept(webSocket: WebSocket, connection: Duplex, address: string): void {
    countPartialFrames(this.#gateway.arrivals, address, connection, webSocket);
    const socket = new ClientSocket(webSocket, address, this.#gateway, this.#admit);
    this.#assign(socket, address);
    webSocket.on("close", () => this.#assign(socket, undefined));
  }

  readonly #admit = (socket: ClientSocket): boolean =>
    this.#assign(socket, socket.caller?.playerId) <= MAX_SOCKETS_PER_PLAYER;

  /** Returns how many sockets the new owner has. */
  #assign(socket: ClientSocket, owner: string | undefined): number {
    const earlier = this.#owners.get(socket);
    if (earlier !== undefined && this.#count(earlier, -1) === 0) this.#counts.delete(earlier);
    this.#owners.delete(socket);
    if (owner === undefined) return 0;
    this.#owners.set(socket, owner);
    return this.#count(owner, 1);
  }

  #count(owner: string, change: number): number {
    const count = (this.#counts.get(owner) ?? 0) + change;
    this.#counts.set(owner, count);
    return count;
  }
}

function turnAway(connection: Duplex, { code, message }: RefusalError): void {
  const status = statusOf(code).http;
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-type: application/json`;
  connection
    .on("error", () => {})
    .end(`${head}\r\n\r\n${JSON.stringify({ code, message })}`, () => connection.destroy());
}
