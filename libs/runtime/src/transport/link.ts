import type { ServerDuplexStream } from "@grpc/grpc-js";
import { oncePerTurn } from "@orrery/process";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import {
  type ConnectRequest,
  ConnectResponse,
  type Description,
  type LinkCall,
} from "@orrery/protocol/platform/v1/link";
import type { Router } from "../calls/router.ts";
import type { Watches } from "../live/watches.ts";

const NOTHING = new Uint8Array();
/** A gateway this far behind is cut off. It reconnects, and asks again for what it still wants. */
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;
const FULL_FRAME_BYTES = 1024 * 1024;

/** This replica's end of a gateway's batched stream. What one turn of the event loop produces leaves in one frame. */
export class Link {
  readonly #stream: ServerDuplexStream<ConnectRequest, ConnectResponse>;
  readonly #router: Router;
  readonly #watches: Watches;
  readonly #stopWatch = new Map<number, () => void>();
  readonly #calls = new Set<Promise<unknown>>();
  readonly #flushSoon = oncePerTurn(() => this.#flush());
  #frame = ConnectResponse.create();
  #frameBytes = 0;
  #unsentBytes = 0;

  constructor(
    stream: ServerDuplexStream<ConnectRequest, ConnectResponse>,
    description: Description,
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
    });
    stream.write(ConnectResponse.create({ description }));
  }

  /** Asks the gateway to go elsewhere, and answers what it has already asked. */
  async drain(): Promise<void> {
    this.#frame.draining = true;
    this.#flush();
    await Promise.all(this.#calls);
    this.#flush();
    this.#stream.end();
  }

  #receive({ calls, watches, unwatches }: ConnectRequest): void {
    for (const watch of watches) void this.#watch(watch);
    for (const id of unwatches) this.#unwatch(id);
    const answers = calls.map((call) =>
      this.#router.answer(call).then(
        (body) => this.#send("answers", call.id, body),
        (refusal) => this.#send("answers", call.id, NOTHING, refusal),
      ),
    );
    const answered: Promise<unknown> = Promise.all(answers).then(() => this.#calls.delete(answered));
    this.#calls.add(answered);
  }

  async #watch(call: LinkCall): Promise<void> {
    const { id, method } = call;
    const fail = (error: unknown): void => {
      this.#unwatch(id);
      this.#send("views", id, NOTHING, this.#router.toRefusal(error, method));
    };
    this.#stopWatch.set(id, () => {});
    try {
      const view = await this.#router.openView(call);
      if (!this.#stopWatch.has(id)) return;
      this.#stopWatch.set(id, this.#watches.add({ view, fail, send: (body) => this.#send("views", id, body) }));
    } catch (error) {
      fail(error);
    }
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
