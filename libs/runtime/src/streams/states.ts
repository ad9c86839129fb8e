import {
  readStream,
  readVersions,
  type Snapshots,
  type Store,
  type StoreDatabase,
  type StoredEvent,
} from "@orrery/event-store";
import { atMost, FailureLog, gathered, type Logger } from "@orrery/process";
import { LRUCache } from "lru-cache";
import { isRuntimeEvent, writtenByNewerRelease } from "./event-codec.ts";
import type { Rulebook, Ruleset } from "./rulebook.ts";

export interface Evolution<State, Event> {
  readonly initial: State;
  evolve(state: State, event: Event): State;
  understands?(state: State): boolean;
}

/** A stream's state at one version, with the rules that it follows. */
export interface Folded<State, Rules> {
  readonly version: number;
  readonly state: State;
  readonly ruleset: Ruleset<Rules>;
  /** As this replica wrote them with it, in JSON. Most moves leave them as they are. */
  timers?: string;
}

const MAX_CACHED_STREAMS = 20_000;
/** Otherwise finished matches would pile up until the cache is full. */
const FORGET_AFTER_MS = 2 * 60_000;
/** Apart from the others, so that guesses at ids push no match out of the cache. */
const MAX_EMPTY_STREAMS = 2000;
const MAX_VERSIONS_PER_QUERY = 5000;
const SNAPSHOT_EVERY_EVENTS = 100;

export function isSnapshotDue(earlierVersion: number, version: number): boolean {
  return Math.floor(version / SNAPSHOT_EVERY_EVENTS) > Math.floor(earlierVersion / SNAPSHOT_EVERY_EVENTS);
}

/** Each stream has a copy of its own, so that not even a rule which changes its state can reach another stream's. */
export function initialOf<State, Rules extends { readonly initial: State }>(
  ruleset: Ruleset<Rules>,
): Folded<State, Rules> {
  return { version: 0, state: structuredClone(ruleset.rules.initial), ruleset };
}

export function evolveStored<State>(
  { rules, codec }: Ruleset<Evolution<State, never>>,
  state: State,
  stored: StoredEvent,
): State {
  if (isRuntimeEvent(stored)) return state;
  const next = rules.evolve(state, codec.decode(stored));
  if (rules.understands?.(next) === false) throw writtenByNewerRelease();
  return next;
}

/** The committed state of each stream of a service: cached, or loaded from a snapshot and the log. */
export class States {
  readonly versionOf: (stream: string) => Promise<number>;
  readonly #db: StoreDatabase;
  readonly #snapshots: Snapshots;
  readonly #saving: FailureLog;
  readonly #cache = new LRUCache<string, Folded<unknown, unknown>>({
    ...atMost(MAX_CACHED_STREAMS),
    ttl: FORGET_AFTER_MS,
    ttlResolution: 1000,
    updateAgeOnGet: true,
  });
  /** The first command of a stream mostly follows a look at it. */
  readonly #empty = new LRUCache<string, Folded<unknown, unknown>>({ max: MAX_EMPTY_STREAMS, ttl: 10_000 });

  constructor(db: StoreDatabase, versionDb: Store, snapshots: Snapshots, log: Logger) {
    this.#db = db;
    this.#snapshots = snapshots;
    this.#saving = new FailureLog("Saving snapshots", log);
    const lookUp = gathered((streams: string[]) => readVersions(versionDb, streams), MAX_VERSIONS_PER_QUERY);
    this.versionOf = async (stream) => (await lookUp(stream)) ?? 0;
  }

  /** May be behind the log. Good only as the basis of a commit, which checks the version. */
  cached<State, Rules>(stream: string): Folded<State, Rules> | undefined {
    return (this.#cache.get(stream) ?? this.#empty.get(stream)) as Folded<State, Rules> | undefined;
  }

  /** Holds every event that was committed before this call. */
  async fresh<State, Rules extends Evolution<State, never>>(
    stream: string,
    rulebook: Rulebook<Rules>,
  ): Promise<Folded<State, Rules>> {
    using _pin = this.#db.epoch.pin();
    let known = this.#cache.get(stream) as Folded<State, Rules> | undefined;
    const version = await this.versionOf(stream);
    // A commit of this replica's may have come in between.
    const latest = this.#cache.peek(stream) as typeof known;
    if (latest && latest !== known && latest.version >= version) return latest;
    if (known?.version === version) return known;
    const ruleset = await rulebook.of(stream, version);
    // The database was restored to an earlier time, or the stream was given other rules.
    if (known && (known.version > version || known.ruleset !== ruleset)) {
      this.#cache.delete(stream);
      known = undefined;
    }
    if (!known && version >= SNAPSHOT_EVERY_EVENTS) {
      const snapshot = await this.#snapshots.load<State>(stream, ruleset.hash, version);
      known = snapshot && { version: snapshot.version, state: snapshot.value, ruleset };
    }
    const current = await this.#replay(stream, known ?? initialOf<State, Rules>(ruleset), version);
    this.remember(stream, current, known?.version ?? 0);
    return current;
  }

  async #replay<State, Rules extends Evolution<State, never>>(
    stream: string,
    from: Folded<State, Rules>,
    version: number,
  ): Promise<Folded<State, Rules>> {
    let { state, ruleset } = from;
    for await (const page of readStream(this.#db, stream, from.version, version)) {
      for (const stored of page) state = evolveStored(ruleset, state, stored);
    }
    return { version, state, ruleset };
  }

  remember(stream: string, current: Folded<unknown, unknown>, earlierVersion: number): void {
    const { version, state, ruleset } = current;
    if (version === 0) this.#empty.set(stream, current);
    else this.#empty.delete(stream);
    if (version <= (this.#cache.peek(stream)?.version ?? 0)) return;
    this.#cache.set(stream, current);
    if (!isSnapshotDue(earlierVersion, version)) return;
    // A snapshot that is not saved only makes a later load slower.
    this.#snapshots.save(stream, ruleset.hash, { version, value: state }).then(
      () => this.#saving.worked(),
      (error) => this.#saving.failed(error),
    );
  }

  /** Frees the states that nobody has asked for lately. */
  forgetIdle(): void {
    this.#cache.purgeStale();
    this.#empty.purgeStale();
  }

  forgetCached(): void {
    this.#empty.clear();
    this.#cache.clear();
  }

  async forgetAll(): Promise<void> {
    await this.#snapshots.deleteAll();
    this.#cache.clear();
  }
}
