import { readStream, readVersions, type Snapshots, type Store, type Versioned } from "@orrery/event-store";
import { gathered } from "@orrery/process";
import { LRUCache } from "lru-cache";
import { type EventCodec, writtenByNewerRelease } from "./event-codec.ts";

export interface Evolution<State, Event> {
  readonly initial: State;
  evolve(state: State, event: Event): State;
  understands?(state: State): boolean;
}

const MAX_CACHED_STREAMS = 20_000;
/** Otherwise finished matches would pile up until the cache is full. */
const FORGET_AFTER_MS = 2 * 60_000;
const MAX_VERSIONS_PER_QUERY = 5000;
const SNAPSHOT_EVERY_EVENTS = 100;

/** The committed state of each stream of a service: cached, or loaded from a snapshot and the log. */
export class States {
  readonly versionOf: (stream: string) => Promise<number>;
  readonly #db: Store;
  readonly #codec: EventCodec;
  readonly #snapshots: Snapshots;
  readonly #cache = new LRUCache<string, Versioned<unknown>>({
    max: MAX_CACHED_STREAMS,
    ttl: FORGET_AFTER_MS,
    ttlResolution: 1000,
    updateAgeOnGet: true,
  });

  constructor(db: Store, versionDb: Store, codec: EventCodec, snapshots: Snapshots) {
    this.#db = db;
    this.#codec = codec;
    this.#snapshots = snapshots;
    const lookUp = gathered((streams: string[]) => readVersions(versionDb, streams), MAX_VERSIONS_PER_QUERY);
    this.versionOf = async (stream) => (await lookUp(stream)) ?? 0;
  }

  /** May be behind the log. Good only as the basis of a commit, which checks the version. */
  cached<State>(stream: string): Versioned<State> | undefined {
    return this.#cache.get(stream) as Versioned<State> | undefined;
  }

  /** Holds every event that was committed before this call. */
  async fresh<State, Event>(stream: string, rules: Evolution<State, Event>): Promise<Versioned<State>> {
    let known = this.cached<State>(stream);
    const version = await this.versionOf(stream);
    if (known?.version === version) return known;
    if (known && known.version > version) {
      // The database was restored to an earlier time.
      this.#cache.delete(stream);
      known = undefined;
    }
    if (!known && version >= SNAPSHOT_EVERY_EVENTS) known = await this.#snapshots.load<State>(stream, version);
    const current = await this.replay(stream, rules, version, known);
    this.remember(stream, current, known?.version ?? 0);
    return current;
  }

  async replay<State, Event>(
    stream: string,
    rules: Evolution<State, Event>,
    version: number,
    from: Versioned<State> = { version: 0, value: rules.initial },
  ): Promise<Versioned<State>> {
    let state = from.value;
    for await (const page of readStream(this.#db, stream, from.version, version)) {
      for (const stored of page) {
        state = rules.evolve(state, this.#codec.decode(stored));
        if (rules.understands?.(state) === false) throw writtenByNewerRelease();
      }
    }
    return { version, value: state };
  }

  remember(stream: string, current: Versioned<unknown>, earlierVersion: number): void {
    if (current.version <= (this.#cache.peek(stream)?.version ?? 0)) return;
    this.#cache.set(stream, current);
    const interval = (version: number): number => Math.floor(version / SNAPSHOT_EVERY_EVENTS);
    // A snapshot that is not saved only makes a later load slower.
    if (interval(current.version) > interval(earlierVersion)) this.#snapshots.save(stream, current).catch(() => {});
  }

  /** Frees the states that nobody has asked for lately. */
  forgetIdle(): void {
    this.#cache.purgeStale();
  }

  async forgetAll(): Promise<void> {
    await this.#snapshots.deleteAll();
    this.#cache.clear();
  }
}
