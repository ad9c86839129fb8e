import { type Asker, FairQueue } from "@orrery/process";
import { RefusalError, unavailable } from "@orrery/protocol";
import { Piscina } from "piscina";
import type { PublicMethod } from "../cluster/cluster.ts";
import type { Conversion, Converted } from "./large-json-worker.ts";

/** Anything smaller takes a few milliseconds at worst. */
const LARGE_BYTES = 16 * 1024;
const IDLE_MS = 60_000;

export const isLarge = (bytes: Uint8Array): boolean => bytes.length > LARGE_BYTES;

/** Converts large messages to and from JSON on another thread, so that no socket waits for them. */
export class LargeJson {
  readonly #queue = new FairQueue({
    slots: 1,
    maxWaiting: 128,
    maxWaitingEach: 64,
    costMsPerSecond: 500,
    // An answer may be that of a command which has taken effect.
    refusal: () => unavailable("Too many large messages are waiting."),
  });
  readonly #pool = new Piscina<Conversion, Converted>({
    filename: new URL("./large-json-worker.ts", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  /** A request comes as JSON and leaves as protobuf, and an answer the other way. */
  async convert(method: PublicMethod, part: Conversion["part"], given: Uint8Array, asker: Asker): Promise<Uint8Array> {
    const { descriptors, descriptor } = method;
    const typeName = (part === "request" ? descriptor.input : descriptor.output).typeName;
    // The bytes are a window on a whole frame, all of which would be sent to the thread.
    const run = (): Promise<Converted> => this.#pool.run({ descriptors, typeName, part, bytes: new Uint8Array(given) });
    const converted = await this.#queue.run(run, asker);
    if (converted instanceof Uint8Array) return converted;
    throw RefusalError.from(converted);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
