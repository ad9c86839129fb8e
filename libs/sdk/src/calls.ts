import { MAX_REQUEST_BYTES, RefusalError, tooLarge, unavailable } from "@orrery/protocol";
import type { Answer } from "@orrery/protocol/platform/v1/answer";
import type { Call } from "@orrery/protocol/platform/v1/socket";
import { backoffMs } from "./backoff.ts";
import { newCommandId } from "./command-id.ts";
import type { Connection } from "./connection.ts";

export interface CallOptions {
  /** Pass the same one again to settle a command whose outcome is unknown. Random when left out. */
  readonly commandId?: string;
  /** How long to keep trying before failing with `unavailable`. */
  readonly timeoutMs?: number;
  readonly traceparent?: string;
}

interface Pending {
  readonly call: Call;
  readonly timeout: ReturnType<typeof setTimeout>;
  retry?: ReturnType<typeof setTimeout>;
  failures: number;
  resolve(body: Uint8Array): void;
  reject(error: RefusalError): void;
}

const DEFAULT_TIMEOUT_MS = 60_000;

/** Calls that have no answer yet. Each is sent again, with its first command id, until it has one. */
export class Calls {
  readonly #connection: Connection;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get size(): number {
    return this.#pending.size;
  }

  start(method: string, body: Uint8Array, options: CallOptions): Promise<Uint8Array> {
    if (body.length > MAX_REQUEST_BYTES) return Promise.reject(tooLarge());
    const id = ++this.#lastId;
    const { commandId = newCommandId(), traceparent = "", timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    const call = { id, method, body, commandId, traceparent };
    return new Promise((resolve, reject) => {
      const giveUp = (): void => this.#take(id)?.reject(unavailable(`No answer came to command ${commandId}.`));
      this.#pending.set(id, { call, resolve, reject, failures: 0, timeout: setTimeout(giveUp, timeoutMs) });
      this.#send(call);
    });
  }

  receive({ id, body, refusal }: Answer): void {
    const pending = this.#pending.get(id);
    if (pending && refusal?.code === "unavailable") {
      clearTimeout(pending.retry);
      pending.retry = setTimeout(() => this.#send(pending.call), backoffMs(pending.failures++));
    } else if (refusal) this.#take(id)?.reject(RefusalError.from(refusal));
    else this.#take(id)?.resolve(body);
  }

  resend(): void {
    for (const { call, retry } of this.#pending.values()) {
      clearTimeout(retry);
      this.#send(call);
    }
  }

  failAll(error: RefusalError): void {
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(error);
  }

  #send(call: Call): void {
    this.#connection.send({ $case: "call", value: call });
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    clearTimeout(pending?.timeout);
    clearTimeout(pending?.retry);
    return pending;
  }
}
