import { checkCommandId, RefusalError, unavailable } from "@orrery/protocol";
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
  readonly giveUpAtMs: number;
  retry?: ReturnType<typeof setTimeout>;
  /** How often it has left this device. */
  sends: number;
  failures: number;
  resolve(body: Uint8Array): void;
  reject(error: RefusalError): void;
}

const DEFAULT_TIMEOUT_MS = 60_000;
/** A try on an open socket costs little, and a longer wait would add to the time that a restart holds up play. */
const LONGEST_RETRY_MS = 500;
/** The timer outlives the calls that it was set for, and keeps a Node process running until it fires. */
const LONGEST_CHECK_MS = 1000;

/** Calls that have no answer yet. Each is sent again, with its first command id, until it has one. */
export class Calls {
  readonly #connection: Connection;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  /** One timer gives up on all overdue calls. Setting and clearing one for each costs more than encoding the call. */
  #check: { readonly atMs: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get size(): number {
    return this.#pending.size;
  }

  start(method: string, body: Uint8Array, options: CallOptions): Promise<Uint8Array> {
    const id = ++this.#lastId;
    const { traceparent = "", timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    // For an empty id the gateway would make up a new one at every try.
    const commandId = checkCommandId(options.commandId || newCommandId());
    const call = { id, method, body, commandId, traceparent };
    return new Promise((resolve, reject) => {
      const nowMs = performance.now();
      const pending = { call, resolve, reject, sends: 0, failures: 0, giveUpAtMs: nowMs + timeoutMs };
      this.#pending.set(id, pending);
      this.#checkBy(pending.giveUpAtMs, nowMs);
      this.#send(pending);
    });
  }

  receive({ id, body, refusal }: Answer): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    // A repeat that is turned away says nothing about the earlier try, which may have taken effect.
    if (refusal?.code === "unavailable" || (refusal?.code === "rate_limited" && pending.sends > 1)) {
      clearTimeout(pending.retry);
      pending.retry = setTimeout(() => this.#send(pending), backoffMs(pending.failures++, LONGEST_RETRY_MS));
    } else if (refusal) this.#take(id)?.reject(RefusalError.from(refusal));
    else this.#take(id)?.resolve(body);
  }

  resend(): void {
    for (const pending of this.#pending.values()) {
      clearTimeout(pending.retry);
      this.#send(pending);
    }
  }

  failAll(error: RefusalError): void {
    clearTimeout(this.#check?.timer);
    this.#check = undefined;
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(error);
  }

  #send(pending: Pending): void {
    if (this.#connection.status === "online") pending.sends++;
    this.#connection.send({ $case: "call", value: pending.call });
  }

  #checkBy(latestMs: number, nowMs: number): void {
    if (this.#check && this.#check.atMs <= latestMs) return;
    clearTimeout(this.#check?.timer);
    const atMs = Math.min(latestMs, nowMs + LONGEST_CHECK_MS);
    this.#check = { atMs, timer: setTimeout(() => this.#giveUpOverdue(), Math.max(0, atMs - nowMs)) };
  }

  #giveUpOverdue(): void {
    this.#check = undefined;
    const nowMs = performance.now();
    for (const { call, giveUpAtMs } of this.#pending.values()) {
      if (giveUpAtMs > nowMs) this.#checkBy(giveUpAtMs, nowMs);
      else this.#take(call.id)?.reject(unavailable(`No answer came to command ${call.commandId}.`));
    }
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    clearTimeout(pending?.retry);
    return pending;
  }
}
