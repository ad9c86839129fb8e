import type { Versioned } from "@orrery/event-store";
import { gatheredWrite, type Logger, Loop, meter } from "@orrery/process";
import { unavailable } from "@orrery/protocol";
import type { Peers } from "../peers.ts";
import { Topic, type Watcher } from "./topic.ts";

const POLL_MS = 2000;
/** For a replica that only believes itself alone. */
const POLL_ALONE_MS = 15_000;
const UNWATCHED_MS = 10 * 60_000;
const MAX_TOPICS_PER_HINT = 1000;
/** A hint wakes every other replica, and the gateways send most watchers to the one that commits. */
const HINTS = { atMostEveryMs: 50 };

/**
 * Everything watched on this replica. A commit here reaches its watchers at once. One on another replica arrives as a
 * hint that holds only the topic, so no view ever crosses the bus.
 */
export class Watches {
  readonly loop: Loop;
  /** Each hears of every change, here or on another replica, before any watcher is shown it. */
  readonly listeners: ((topic: string) => void)[] = [];
  readonly #topics = new Map<string, Topic>();
  readonly #hint: (topic: string) => Promise<void>;
  readonly #peers: Peers;
  #pollAllAtMs = 0;

  constructor(peers: Peers, log: Logger) {
    this.#peers = peers;
    peers.listeners.add((topics) => {
      for (const topic of topics.split("\n")) {
        for (const listener of this.listeners) listener(topic);
        void this.#topics.get(topic)?.refresh();
      }
    });
    this.#hint = gatheredWrite(async (topics: string[]) => peers.hint(topics.join("\n")), MAX_TOPICS_PER_HINT, HINTS);
    this.loop = new Loop({ name: "The check of watched versions", log, everyMs: UNWATCHED_MS }, async () => {
      await Promise.all(this.#dueTopics().map((topic) => topic.poll()));
      if (this.#topics.size > 0) this.loop.wake(POLL_MS);
    });
    meter()
      .createObservableGauge("orrery.watched_topics")
      .addCallback((gauge) => gauge.observe(this.#topics.size));
  }

  /** Returns the function that ends the watch. */
  add(watcher: Watcher): () => void {
    const { source } = watcher.view;
    const topic = this.#topics.get(source.topic) ?? new Topic(source);
    this.#topics.set(source.topic, topic);
    topic.add(watcher);
    this.loop.wake(POLL_MS);
    const onEnd = watcher.view.onWatch?.();
    return () => {
      if (!topic.watchers.delete(watcher)) return;
      if (topic.watchers.size === 0) this.#topics.delete(source.topic);
      onEnd?.();
    };
  }

  /** There may be changes that it has not heard of, so the next check is of every topic. */
  doubt(): void {
    this.#pollAllAtMs = 0;
  }

  /** The gateways ask again at once, and then get what is there now, even if its version is lower. */
  restartAll(): void {
    for (const topic of [...this.#topics.values()])
      topic.failAll(unavailable("The database was restarted or replaced."));
  }

  /** Call it only after the change is committed. With `current`, nothing has to be read again. */
  changed(name: string, current?: Versioned<unknown>): void {
    for (const listener of this.listeners) listener(name);
    const topic = this.#topics.get(name);
    if (current) topic?.show(current);
    else void topic?.refresh();
    // One that is lost is made up for by the check of versions.
    if (!this.#peers.isAlone) this.#hint(name).catch(() => {});
  }

  #dueTopics(): Topic[] {
    const topics = [...this.#topics.values()];
    const nowMs = performance.now();
    if (nowMs < this.#pollAllAtMs) return topics.filter(({ isAnnounced }) => !isAnnounced);
    this.#pollAllAtMs = nowMs + POLL_ALONE_MS;
    return topics;
  }
}
