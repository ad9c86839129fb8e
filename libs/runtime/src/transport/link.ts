import type { ServerDuplexStream } from "@grpc/grpc-js";
import { oncePerTurn } from "@orrery/process";
import { createDelta } from "@orrery/protocol/delta";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import type { DatabaseHealth } from "@orrery/protocol/platform/v1/health";
import { type ConnectRequest, ConnectResponse, type LinkCall } from "@orrery/protocol/platform/v1/link";
import type { Router } from "../calls/router.ts";
import type { Watches } from "../live/watches.ts";

const NOTHING = new Uint8Array();
/** A gateway this far behind is cut off. It reconnects, and asks again for what it still wants. */
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;
const FULL_FRAME_BYTES = 1024 * 1024;
/** Below this a view fits in a packet anyway. Above the other, finding the difference would stall other players. */
const MIN_DELTA_BYTES = 1024;
const MAX_DELTA_BYTES = 512 * 1024;

/** This replica's end of a gateway's batched stream. What one turn of the event loop produces leaves in one frame. */
export class Link {
  readonly #stream: ServerDuplexStream<ConnectRequest, ConnectResponse>;
  readonly #router: Router;
  readonly #watches: Watches;
  readonly #stopWatch = new Map<number, () => void>();
  /** Of the calls that have no answer yet. */
  readonly #askers = new Map<number, { readonly id: string; hasLeft: boolean }>();
  readonly #flushSoon = oncePerTurn(() => this.#flush());
  #frame = ConnectResponse.create();
  #frameBytes = 0;
  #onAllAnswered: (() => void) | undefined;
  #unsentBytes = 0;
  #takesDeltas = false;

  constructor(
    stream: ServerDuplexStream<ConnectRequest, ConnectResponse>,
    greeting: Pick<ConnectResponse, "description" | "database">,
    router: Router,
    watches: Watches,
  ) {
    this.#stream = stream;
    this.#router = router;
    this.#watches = watches;
    stream.on("data", (request: ConnectRequest) => this.#receive(request));
    stream.on("end", () => stream.end());
    stream.on("close", () => {
      for (const id of this.#stopWatch.keys()) this.#unwatch(id);
      for (const asker of this.#askers.values()) asker.hasLeft = true;
    });
    stream.write(ConnectResponse.create(greeting));
  }

  report(database: DatabaseHealth): void {
    if (this.#stream.writable) this.#stream.write(ConnectResponse.create({ database }));
  }

  /** Asks the gateway to go elsewhere, and answers what it has already asked. */
  async drain(): Promise<void> {
    this.#frame.draining = true;
    this.#flush();
    if (this.#askers.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onAllAnswered = resolve;
      });
    }
    this.#flush();
    this.#stream.end();
  }

  #receive({ calls, watches, unwatches, cancels, takesDeltas }: ConnectRequest): void {
    this.#takesDeltas ||= takesDeltas;
    for (const watch of watches) void this.#watch(watch);
    for (const id of unwatches) this.#unwatch(id);
    for (const call of calls) {
      const asker = { id: call.askerId, address: call.address, hasLeft: false };
      this.#askers.set(call.id, asker);
      this.#router.answer(call, asker).then(
        (body) => this.#answer(call.id, body),
        (refusal) => this.#answer(call.id, NOTHING, refusal),
      );
    }
    for (const id of cancels) {
      const asker = this.#askers.get(id);
      if (asker) asker.hasLeft = true;
    }
  }

  #answer(id: number, body: Uint8Array, refusal?: Refusal): void {
    this.#send("answers", id, body, refusal);
    this.#askers.delete(id);
    if (this.#askers.size === 0) this.#onAllAnswered?.();
  }

  async #watch(call: LinkCall): Promise<void> {
    const { id, method } = call;
    const fail = (error: unknown): void => {
      this.#unwatch(id);
      this.#send("views", id, NOTHING, this.#router.toRefusal(error, method));
    };
    const asker = { id: call.askerId, address: call.address, hasLeft: false };
    this.#stopWatch.set(id, () => {
      asker.hasLeft = true;
    });
    try {
      const view = await this.#router.openView(call, asker);
      if (!this.#stopWatch.has(id)) return;
      this.#stopWatch.set(id, this.#watches.add({ view, fail, send: (body, last) => this.#show(id, body, last) }));
    } catch (error) {
      if (!asker.hasLeft) fail(error);
    }
  }

  #show(id: number, body: Uint8Array, last: Uint8Array | undefined): void {
    const isWorthIt = body.length >= MIN_DELTA_BYTES && body.length <= MAX_DELTA_BYTES;
    const delta = this.#takesDeltas && isWorthIt && last && createDelta(last, body);
    const isShorter = delta && delta.length < body.length;
    if (isShorter) this.#frame.deltaPlaces.push(this.#frame.views.length);
    this.#send("views", id, isShorter ? delta : body);
  }

  #unwatch(id: number): void {
    this.#stopWatch.get(id)?.();
    this.#stopWatch.delete(id);
  }

  #send(list: "answers" | "views", id: number, body: Uint8Array, refusal?: Refusal): void {
    this.#frame[list].push({ id, body, refusal });
    this.#frameBytes += body.length + 64;
    if (this.#frameBytes >= FULL_FRAME_BYTES) this.#flush();
    else this.#flushSoon();
  }

  #flush(): void {
    const [frame, bytes] = [this.#frame, this.#frameBytes];
    this.#frame = ConnectResponse.create();
    this.#frameBytes = 0;
    if (!this.#stream.writable || (bytes === 0 && !frame.draining)) return;
    this.#unsentBytes += bytes;
    this.#stream.write(frame, () => {
      this.#unsentBytes -= bytes;
    });
    if (this.#unsentBytes > MAX_UNSENT_BYTES) this.#stream.end();
  }
}
