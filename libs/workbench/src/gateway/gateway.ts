import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { CloseCode, encodeFields, isRefusal, MAX_REQUEST_BYTES, RefusalError } from "@orrery/protocol";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { type Call, ClientFrame, ServerFrame, type ViewUpdate } from "@orrery/protocol/platform/v1/socket";
import { type WebSocket, WebSocketServer } from "ws";
import { Line } from "./line.ts";
import type { Methods } from "./methods.ts";

/** Far more than one frame has unanswered. */
const MAX_RECEIPTS = 200;

type Outcome = { readonly body: Uint8Array } | { readonly refusal: Refusal };

interface Peer {
  readonly watches: Map<number, { readonly call: Call; last?: Outcome }>;
  send(frame: Partial<ServerFrame>): void;
}

function isSame(one: Outcome, other: Outcome | undefined): boolean {
  if ("refusal" in one) return other !== undefined && "refusal" in other;
  return other !== undefined && "body" in other && Buffer.compare(one.body, other.body) === 0;
}

/** Speaks the gateway's socket protocol to one frame. Whatever its token, it is that frame's player. */
export class Gateway {
  readonly line = new Line();
  readonly #methods: () => Methods;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * MAX_REQUEST_BYTES });
  readonly #peers = new Set<Peer>();
  readonly #receipts = new Map<string, Outcome>();

  constructor(methods: () => Methods) {
    this.#methods = methods;
  }

  get isInUse(): boolean {
    return this.#peers.size > 0;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (this.line.isCutOff) socket.destroy();
    else this.#sockets.handleUpgrade(request, socket, head, (opened) => this.#serve(opened));
  }

  /** Sends each watched view that has changed. */
  refresh(): void {
    for (const peer of this.#peers) this.#refresh(peer);
  }

  #serve(socket: WebSocket): void {
    const send = this.line.carry(socket, (bytes) => {
      try {
        this.#receive(peer, ClientFrame.decode(bytes));
      } catch {
        socket.close(CloseCode.invalidFrame);
      }
    });
    const peer: Peer = { watches: new Map(), send: (frame) => send(encodeFields(ServerFrame, frame)) };
    this.#peers.add(peer);
    socket.on("close", () => this.#peers.delete(peer));
  }

  #receive(peer: Peer, { message }: ClientFrame): void {
    if (message?.$case === "call") {
      const outcome = this.#once(message.value);
      peer.send({ answers: [{ id: message.value.id, body: new Uint8Array(), refusal: undefined, ...outcome }] });
    } else if (message?.$case === "watch") {
      peer.watches.set(message.value.id, { call: message.value });
      this.#refresh(peer);
    } else if (message?.$case === "unwatch") peer.watches.delete(message.value);
    else peer.send({ serverTimeMs: Date.now() });
  }

  /** A move whose answer was lost comes again, and must not be made twice. */
  #once(call: Call): Outcome {
    const outcome = this.#receipts.get(call.commandId) ?? this.#answer(call);
    const isFinal = "body" in outcome || outcome.refusal.code !== "unavailable";
    if (call.commandId && isFinal) this.#receipts.set(call.commandId, outcome);
    for (const old of [...this.#receipts.keys()].slice(0, -MAX_RECEIPTS)) this.#receipts.delete(old);
    return outcome;
  }

  #answer({ method, body }: Call): Outcome {
    try {
      const methods = this.#methods();
      const answer = Object.hasOwn(methods, method) ? methods[method] : undefined;
      if (!answer) throw new RefusalError("method_not_found", `The workbench has no stand-in for ${method}.`);
      return { body: answer(body) };
    } catch (error) {
      return { refusal: { code: isRefusal(error) ? error.code : "internal", message: (error as Error).message } };
    }
  }

  #refresh({ watches, send }: Peer): void {
    const views = [...watches].flatMap(([id, watch]): ViewUpdate[] => {
      const outcome = this.#answer(watch.call);
      if (isSame(outcome, watch.last)) return [];
      watch.last = outcome;
      if ("body" in outcome) return [{ id, update: { $case: "whole", value: outcome.body } }];
      if (outcome.refusal.code !== "unavailable") watches.delete(id);
      return [{ id, update: { $case: "refusal", value: outcome.refusal } }];
    });
    if (views.length > 0) send({ views });
  }
}
