import type { Versioned } from "@orrery/event-store";
import type { Source, View } from "./view.ts";

export interface Watcher {
  readonly view: View<Uint8Array>;
  /** `last` is what it was sent before. */
  send(bytes: Uint8Array, last: Uint8Array | undefined): void;
  /** The watch is over. */
  fail(error: unknown): void;
}

interface Sent {
  /** The newest version whose rendering has begun, and the newest whose rendering has ended. */
  version: number;
  renderedVersion: number;
  bytes?: Uint8Array;
}

/** The watchers of one source on this replica, and what each was last sent. */
export class Topic {
  readonly watchers = new Map<Watcher, Sent>();
  readonly #source: Source<unknown>;
  #version = -1;
  #isReading = false;
  #mustRead = false;

  constructor(source: Source<unknown>) {
    this.#source = source;
  }

  get isAnnounced(): boolean {
    return this.#source.isAnnounced === true;
  }

  add(watcher: Watcher): void {
    this.watchers.set(watcher, { version: -1, renderedVersion: -1 });
    void this.refresh();
  }

  show({ version, value }: Versioned<unknown>, watchers = this.watchers): void {
    this.#version = Math.max(this.#version, version);
    watchers.forEach((sent, watcher) => {
      if (sent.version < version) void this.#render(watcher, sent, version, value);
    });
  }

  /** One read at a time, and one more if anyone asked during it. */
  async refresh(): Promise<void> {
    this.#mustRead = true;
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      while (this.#mustRead) {
        this.#mustRead = false;
        // Whoever joins during the read may have seen something newer on another replica, and waits for the next.
        const watchers = new Map(this.watchers);
        this.show(await this.#source.read(), watchers);
      }
    } catch (error) {
      this.failAll(error);
    }
    this.#isReading = false;
  }

  /** Catches a change whose hint was lost. */
  async poll(): Promise<void> {
    try {
      if ((await this.#source.version()) > this.#version) await this.refresh();
    } catch (error) {
      this.failAll(error);
    }
  }

  async #render(watcher: Watcher, sent: Sent, version: number, value: unknown): Promise<void> {
    sent.version = version;
    try {
      const rendering = watcher.view.render(value);
      const bytes = rendering instanceof Promise ? await rendering : rendering;
      // Waiting for the newest would show nothing for as long as moves come faster than a view is rendered.
      if (sent.renderedVersion > version || !this.watchers.has(watcher)) return;
      sent.renderedVersion = version;
      // A move that changes nothing for this viewer must not even show as a frame.
      const last = sent.bytes;
      if (last && Buffer.compare(last, bytes) === 0) return;
      sent.bytes = bytes;
      watcher.send(bytes, last);
    } catch (error) {
      if (sent.version === version && this.watchers.has(watcher)) watcher.fail(error);
    }
  }

  failAll(error: unknown): void {
    for (const watcher of [...this.watchers.keys()]) watcher.fail(error);
  }
}
