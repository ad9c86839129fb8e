import { EventEmitter } from "node:events";
import { unavailable } from "@orrery/protocol";

/** Names one run of one server, and one database in it. */
export const EPOCH_SQL = `concat(extract(epoch from pg_postmaster_start_time()), '/',
  (select oid from pg_database where datname = current_database()))`;

/**
 * A time in which the database only goes forward. A failover, a recovery or a restart ends it, and the next may lack
 * what this one had, under the same positions and versions. So nothing that was read in one is used in the next.
 */
export class Epoch {
  /** Empty until the database has answered. */
  id = "";
  readonly #events = new EventEmitter().setMaxListeners(0);
  #pins = 0;
  #isEnding = false;
  readonly #pin: Disposable = {
    [Symbol.dispose]: () => {
      if (--this.#pins === 0 && this.#isEnding) this.#end();
    },
  };

  /** Until this is disposed of, no query reaches a later epoch. For work that reads, and then writes or remembers. */
  pin(): Disposable {
    this.#refuseWhileEnding();
    this.#pins++;
    return this.#pin;
  }

  /** For whatever remembers something of the database, and must then forget it. No pinned work is under way. */
  onEnd(listener: () => void): void {
    this.#events.on("end", listener);
  }

  /** For connections, which must close so that pinned work fails soon. Returns what calls that off. */
  onEnding(listener: () => void): () => void {
    this.#events.on("ending", listener);
    return () => this.#events.off("ending", listener);
  }

  /** Hears which epoch a connection is in, and throws if it may not be used yet. */
  admit(id: string): void {
    if (this.id && id !== this.id && !this.#isEnding) {
      this.#isEnding = true;
      this.#events.emit("ending");
      if (this.#pins === 0) this.#end();
    }
    this.#refuseWhileEnding();
    this.id = id;
  }

  #refuseWhileEnding(): void {
    if (this.#isEnding) throw unavailable("The database has just been restarted or replaced.");
  }

  #end(): void {
    this.id = "";
    this.#isEnding = false;
    this.#events.emit("end");
  }
}
