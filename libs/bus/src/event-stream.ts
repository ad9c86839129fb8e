import {
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  type StreamInfo,
  type StreamUpdateConfig,
} from "@nats-io/jetstream";
import type { Store } from "@orrery/event-store";
import type { Logger } from "@orrery/process";
import { sql } from "kysely";
import type { Bus } from "./bus.ts";
import { STREAM_PREFIX } from "./messages.ts";

const COPIES = 3;
const MIB = 1024 * 1024;
/** An account sets aside a stream's whole `max_bytes`, so that starts small and grows. */
const FIRST_MAX_BYTES = 4 * MIB;
const GROW_WHEN_FULLER_THAN = 0.75;
const RETRY_CHANGE_MS = 10_000;
/** Longer than an election takes. */
const LOST_AFTER_MS = 15_000;
const MAX_BYTES_REQUIRED = 10113;

export function hasCode(error: unknown, code: number): boolean {
  return error instanceof JetStreamApiError && error.code === code;
}

export interface EventStreamOptions {
  readonly service: string;
  readonly bus: Bus;
  readonly log: Logger;
  /** For a lock that is held while NATS answers, so no move may depend on its connection. */
  readonly locks: Store;
}

/** A service's JetStream stream, kept in the shape that the server and the account call for. */
export class EventStream {
  readonly name: string;
  readonly #subjects: string[];
  readonly #bus: Bus;
  readonly #log: Logger;
  readonly #locks: Store;
  /** When each change that was refused may be asked for again. */
  readonly #refused = new Map<string, number>();
  #silentSinceMs: number | undefined;

  constructor({ service, bus, log, locks }: EventStreamOptions) {
    this.name = STREAM_PREFIX + service;
    this.#subjects = [`events.${service}.>`];
    this.#bus = bus;
    this.#log = log;
    this.#locks = locks;
  }

  /** Makes it if it is missing. */
  async info(): Promise<StreamInfo> {
    const info = await this.#bus.jetStream.streams.info(this.name).catch(async (error) => {
      if (hasCode(error, JetStreamApiCodes.StreamNotFound)) return this.#alone(() => this.#create());
      if (this.#bus.isClustered) await this.#deleteIfLost();
      throw error;
    });
    const { config, state, cluster } = info;
    this.#silentSinceMs = undefined;
    // In NATS 2.9, a node that died just as copies were added comes back as a second leader, until it is told again.
    const isCopyAstray = cluster?.replicas?.some(({ current, offline }) => !current && !offline);
    if (this.#bus.isClustered && (config.num_replicas < COPIES || isCopyAstray)) {
      await this.#change(`be kept on ${COPIES} nodes`, [{ num_replicas: COPIES }]);
    }
    if (config.max_bytes > 0 && state.bytes > config.max_bytes * GROW_WHEN_FULLER_THAN) {
      const sizes = [Math.ceil(config.max_bytes * 1.5), config.max_bytes + MIB];
      await this.#change(
        "grow, and once it is full events will wait. Give the NATS account more storage",
        sizes.map((max_bytes) => ({ max_bytes, discard: DiscardPolicy.New })),
      );
    }
    return info;
  }

  /** Leaves alone a stream that another replica has made since. */
  delete({ created }: StreamInfo): Promise<void> {
    return this.#alone(async () => {
      const { streams } = this.#bus.jetStream;
      try {
        if ((await streams.info(this.name)).created === created) await streams.delete(this.name);
      } catch (error) {
        if (!hasCode(error, JetStreamApiCodes.StreamNotFound)) throw error;
      }
    });
  }

  /** A stream that is made while NATS still deletes the last of its name loses its files, so replicas take turns. */
  #alone<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#locks.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(hashtext(${this.name}))`.execute(transaction);
      return work();
    });
  }

  async #create(): Promise<StreamInfo> {
    const { streams } = this.#bus.jetStream;
    const add = (num_replicas: number): Promise<StreamInfo> => {
      // A consumer that starts late needs the oldest events too, so a full stream refuses new ones.
      const config = { name: this.name, subjects: this.#subjects, num_replicas, discard: DiscardPolicy.New };
      return streams.add(config).catch((error) => {
        if (!hasCode(error, MAX_BYTES_REQUIRED)) throw error;
        return streams.add({ ...config, max_bytes: FIRST_MAX_BYTES });
      });
    };
    if (!this.#bus.isClustered) return add(1);
    // With a node down there may be no room for every copy. The rest are added when it is back.
    return add(COPIES).catch((error) => (error instanceof JetStreamApiError ? add(1) : Promise.reject(error)));
  }

  /** A stream that stays silent in a cluster that answers had its copies on nodes that are gone. The log has it all. */
  async #deleteIfLost(): Promise<void> {
    const { streams } = this.#bus.jetStream;
    const sinceMs = this.#silentSinceMs ?? performance.now();
    this.#silentSinceMs = undefined;
    if (!(await Array.fromAsync(streams.names())).includes(this.name)) return;
    if (performance.now() - sinceMs < LOST_AFTER_MS) {
      this.#silentSinceMs = sinceMs;
      return;
    }
    this.#log.warn(`The stream ${this.name} is on no node that answers. Making it again.`);
    await this.#alone(() => streams.delete(this.name));
  }

  /** Makes the first of the changes that NATS accepts. The stream still works if it accepts none. */
  async #change(purpose: string, changes: readonly Partial<StreamUpdateConfig>[]): Promise<void> {
    if (performance.now() < (this.#refused.get(purpose) ?? 0)) return;
    let err: unknown;
    for (const change of changes) {
      try {
        await this.#bus.jetStream.streams.update(this.name, change);
        this.#refused.delete(purpose);
        return;
      } catch (error) {
        err = error;
      }
    }
    if (!this.#refused.has(purpose)) this.#log.warn({ err }, `The stream ${this.name} cannot ${purpose}.`);
    this.#refused.set(purpose, performance.now() + RETRY_CHANGE_MS);
  }
}
