import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { type Call, isRefusal, type Service, type StreamsOf } from "@orrery/runtime";
import { outbox, type RoomEvent } from "../rules/outbox.ts";

/** What a game tells the lobby. Each topic is a stream of its own. */
export class Answers<Tables> {
  readonly #service: Service<Tables>;
  readonly #topics: StreamsOf<typeof outbox>;

  constructor(service: Service<Tables>) {
    this.#service = service;
    this.#topics = service.streams({ kind: "lobby", rules: outbox });
  }

  /** With no event, it only leaves the call's receipt. */
  async send(call: Call, topic: string, event: RoomEvent | undefined): Promise<void> {
    await this.#topics.execute(call, topic, event);
  }

  /** A request that comes again is not tried again: it might succeed, after the room was told that it failed. */
  async sendFirst(call: Call, topic: string, answer: () => RoomEvent | Promise<RoomEvent>): Promise<void> {
    if ((await this.#topics.length(topic)) === 0) await this.send(call, topic, await answer());
  }

  /** An outage is thrown on, so that the event comes again. */
  async refusalOf(work: () => Promise<unknown>): Promise<Refusal | undefined> {
    try {
      await work();
      return undefined;
    } catch (err) {
      if (isRefusal(err, "unavailable")) throw err;
      if (isRefusal(err)) return { code: err.code, message: err.message };
      this.#service.log.error({ err }, "a reaction to a room threw");
      return { code: "internal", message: "Something went wrong in the game." };
    }
  }
}
