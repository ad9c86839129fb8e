import type { ClientDuplexStream, ServiceError } from "@grpc/grpc-js";
import { RefusalError, unavailable } from "@orrery/protocol";
import { ReplicaClient } from "@orrery/protocol/grpc";
import type { Answer } from "@orrery/protocol/platform/v1/answer";
import { DatabaseHealth } from "@orrery/protocol/platform/v1/health";
import {
  ConnectRequest,
  type ConnectResponse,
  type Description,
  type LinkCall,
  LinkServiceDefinition,
} from "@orrery/protocol/platform/v1/link";
import type { Crowd } from "./crowd.ts";
import { Pacer } from "./pacer.ts";
import { callerLeft, type Sender } from "./sender.ts";

export type OutgoingCall = Omit<LinkCall, "id">;
export type Outcome = Omit<Answer, "id"> & { readonly isDelta?: boolean };

export interface LinkEvents {
  ready(description: Description): void;
  /** Once, when it drains or dies. A link is never used again after that. */
  retired(): void;
  failed(error: ServiceError): void;
}

/** A frozen replica keeps its connection open, and is found out only by its silence. */
const KEEPALIVE = { "grpc.keepalive_time_ms": 1000, "grpc.keepalive_timeout_ms": 3000 };
/** With the usual 64 KiB, the moves behind a large answer would wait for many round trips. */
const WINDOW = { "grpc-node.flow_control_window": 4 * 2 ** 20 };
const GREETING_TIMEOUT_MS = 5000;
const MAX_UNANSWERED_CALLS = 50_000;
const FULL_FRAME_BYTES = 1024 * 1024;
const LAST_ID = 2 ** 32 - 1;

/** One connection to one replica: the batched stream that carries clients' calls, and the gateway's own beside it. */
export class Link {
  readonly address: string;
  readonly client: ReplicaClient;
  isReady = false;
  isRetired = false;
  database = DatabaseHealth.create();
  readonly #events: LinkEvents;
  readonly #stream: ClientDuplexStream<ConnectRequest, ConnectResponse>;
  readonly #calls = new Map<number, PromiseWithResolvers<Uint8Array>>();
  readonly #watches = new Map<number, (outcome: Outcome) => void>();
  readonly #greeting = setTimeout(() => this.close(), GREETING_TIMEOUT_MS);
  readonly #pacer: Pacer;
  #frame = ConnectRequest.create({ takesDeltas: true });
  #frameBytes = 0;
  #lastId = 0;
  #isClosed = false;

  constructor(address: string, clusterToken: string, crowd: Crowd, events: LinkEvents) {
    this.address = address;
    this.#events = events;
    this.#pacer = new Pacer(crowd, () => this.#flush());
    this.client = new ReplicaClient(address, clusterToken, { ...KEEPALIVE, ...WINDOW });
    this.#stream = this.client.open<ConnectRequest, ConnectResponse>(
      LinkServiceDefinition,
      LinkServiceDefinition.methods.connect,
    );
    this.#stream.on("data", (response: ConnectResponse) => this.#receive(response));
    this.#stream.on("end", () => this.close());
    this.#stream.on("error", (error: ServiceError) => {
      if (!this.#isClosed) events.failed(error);
      this.close();
    });
  }

  call(call: OutgoingCall, sender: Sender): Promise<Uint8Array> {
    if (sender.hasLeft) return Promise.reject(callerLeft());
    if (!this.isReady || this.#calls.size >= MAX_UNANSWERED_CALLS) {
      return Promise.reject(unavailable("The service is overloaded or restarting."));
    }
    const answer = Promise.withResolvers<Uint8Array>();
    const id = this.#unusedId();
    this.#calls.set(id, answer);
    this.#add(this.#frame.calls, id, call);
    this.#pacer.noteCall(call.askerId, call.address);
    const cancel = (): void => {
      this.#frame.cancels.push(id);
      this.#pacer.flushSoon();
    };
    return answer.promise.finally(sender.onLeaving(cancel));
  }

  /** A refusal ends the watch. So does the function that this returns. */
  watch(call: OutgoingCall, listener: (outcome: Outcome) => void): () => void {
    const id = this.#unusedId();
    this.#add(this.#frame.watches, id, call);
    this.#watches.set(id, listener);
    return () => {
      if (!this.#watches.delete(id)) return;
      this.#frame.unwatches.push(id);
      this.#pacer.flushSoon();
    };
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#greeting);
    this.#stream.cancel();
    this.client.close();
    this.#retire();
    for (const { reject } of this.#calls.values()) reject(unavailable("The service did not answer."));
    this.#calls.clear();
  }

  #receive({ description, views, deltaPlaces, answers, draining, database }: ConnectResponse): void {
    if (database) this.database = database;
    if (description && !this.isRetired) {
      clearTimeout(this.#greeting);
      this.isReady = true;
      this.#events.ready(description);
    }
    const deltas = new Set(deltaPlaces);
    for (const [place, { id, body, refusal }] of views.entries()) {
      const listener = this.#watches.get(id);
      if (refusal) this.#watches.delete(id);
      listener?.({ body, refusal, isDelta: deltas.has(place) });
    }
    for (const { id, body, refusal } of answers) {
      if (refusal) this.#calls.get(id)?.reject(RefusalError.from(refusal));
      else this.#calls.get(id)?.resolve(body);
      this.#calls.delete(id);
    }
    if (draining) this.#retire();
  }

  #retire(): void {
    if (this.isRetired) return;
    this.isReady = false;
    this.isRetired = true;
    this.#events.retired();
  }

  #unusedId(): number {
    do this.#lastId = (this.#lastId % LAST_ID) + 1;
    while (this.#watches.has(this.#lastId) || this.#calls.has(this.#lastId));
    return this.#lastId;
  }

  #add(list: LinkCall[], id: number, call: OutgoingCall): void {
    const { method, body, commandId, traceparent, caller, askerId, address } = call;
    list.push({ id, method, body, commandId, traceparent, caller, askerId, address });
    this.#frameBytes += body.length;
    if (this.#frameBytes >= FULL_FRAME_BYTES) this.#flush();
    else this.#pacer.flushSoon();
  }

  #flush(): void {
    if (!this.#isClosed) this.#stream.write(this.#frame);
    this.#frame = ConnectRequest.create();
    this.#frameBytes = 0;
  }
}
