import { MAX_REQUEST_BYTES, RefusalError, tooLarge, unavailable } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import type { Call } from "@orrery/protocol/platform/v1/socket";
import { type PublicMethod, routingKey } from "../cluster/cluster.ts";
import type { OutgoingCall } from "../cluster/link.ts";
import { Sender } from "../cluster/sender.ts";
import { keepWatching } from "../cluster/watch.ts";
import type { Gateway } from "../gateway.ts";
import { rateLimited } from "../rate-limit.ts";
import type { Outbox } from "./outbox.ts";
import { ViewUpdates } from "./view-updates.ts";

const MAX_UNANSWERED_CALLS = 256;
const MAX_WATCHES = 64;
const NOTHING = new Uint8Array();

/** One socket's calls and watches. */
export class Requests {
  readonly #gateway: Gateway;
  readonly #outbox: Outbox;
  readonly #address: string;
  readonly #watches = new Map<number, { readonly call: Call; stop(): void }>();
  readonly #sender = new Sender();
  #unanswered = 0;

  constructor(gateway: Gateway, outbox: Outbox, address: string) {
    this.#gateway = gateway;
    this.#outbox = outbox;
    this.#address = address;
  }

  get isBusy(): boolean {
    return this.#unanswered > 0;
  }

  /** The answer to a call that succeeded waits for `beforeAnswer`. */
  async call(call: Call, caller: Caller | undefined, beforeAnswer?: () => Promise<void>): Promise<void> {
    const { id, body, commandId, traceparent } = call;
    try {
      if (++this.#unanswered > MAX_UNANSWERED_CALLS) throw rateLimited();
      const method = this.#admit(call, caller);
      const outgoing = { body, commandId, traceparent, ...this.#askerOf(method, caller) };
      const answer = await this.#gateway.forward(method, outgoing, this.#sender);
      if (beforeAnswer) await beforeAnswer();
      this.#outbox.answer({ id, body: answer, refusal: undefined });
    } catch (error) {
      this.#outbox.answer({ id, body: NOTHING, refusal: this.#gateway.toRefusal(error) });
    }
    this.#unanswered--;
  }

  watch(call: Call, caller: Caller | undefined): void {
    const { id } = call;
    this.unwatch(id);
    try {
      if (this.#watches.size >= MAX_WATCHES) {
        throw new RefusalError("too_many_watches", `A socket can watch at most ${MAX_WATCHES} views.`);
      }
      const method = this.#admit(call, caller);
      const body = new Uint8Array(call.body);
      const outgoing = { method: method.name, body, commandId: "", traceparent: "", ...this.#askerOf(method, caller) };
      const updates = new ViewUpdates();
      const giveBack = caller && this.#gateway.watchCounts.take(caller.playerId);
      const leave = keepWatching(method.pool, routingKey(method, body, caller?.playerId ?? ""), outgoing, (outcome) => {
        if (outcome.refusal && outcome.refusal.code !== "unavailable") {
          this.#watches.delete(id);
          giveBack?.();
        }
        const update = updates.next(outcome);
        if (update) this.#outbox.view({ id, update });
      });
      const stop = (): void => {
        leave();
        giveBack?.();
      };
      this.#watches.set(id, { call: { ...call, body }, stop });
    } catch (error) {
      this.#refuseWatch(call, caller, this.#gateway.toRefusal(error));
    }
  }

  /** A view was allowed, and is rendered, for the caller as they were when it was asked for. */
  watchAgainAs(caller: Caller): void {
    for (const { call } of [...this.#watches.values()]) this.watch(call, caller);
  }

  unwatch(id: number): void {
    this.#watches.get(id)?.stop();
    this.#watches.delete(id);
  }

  end(): void {
    this.#sender.leave();
    for (const id of this.#watches.keys()) this.unwatch(id);
  }

  /** `unavailable` promises the client a later view, once the service has described itself or the rate allows. */
  #refuseWatch(call: Call, caller: Caller | undefined, cause: RefusalError): void {
    const refusal = cause.code === "rate_limited" ? unavailable(cause.message) : cause;
    this.#outbox.view({ id: call.id, update: { $case: "refusal", value: refusal } });
    if (refusal.code !== "unavailable") return;
    const retry = setTimeout(() => this.watch(call, caller), 1000);
    this.#watches.set(call.id, { call, stop: () => clearTimeout(retry) });
  }

  #askerOf(
    { knowsPlayer }: PublicMethod,
    caller: Caller | undefined,
  ): Pick<OutgoingCall, "caller" | "askerId" | "address"> {
    return {
      caller: knowsPlayer ? caller : undefined,
      askerId: caller?.playerId ?? this.#address,
      address: this.#address,
    };
  }

  #admit({ method, body }: Call, caller: Caller | undefined): PublicMethod {
    if (!this.#gateway.allowsCall(caller, this.#address)) throw rateLimited();
    if (body.length > MAX_REQUEST_BYTES) throw tooLarge();
    return this.#gateway.methodFor(method, caller);
  }
}
