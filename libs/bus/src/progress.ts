import type { Store } from "@orrery/event-store";
import { type Cursor, holdCursor, isUntyped, positionOf, releaseCursor } from "./cursors.ts";

/** Well within a hold. It is also how much a crash can make a consumer do again. */
const KEEP_HOLD_MS = 1000;
const SAVE_PASSED_MS = 3000;

/** One source's cursor, with what this replica has done since it was saved. */
export class Progress {
  /** Infinite while there is nothing to save or release. */
  saveAtMs = Number.POSITIVE_INFINITY;
  readonly #db: Store;
  readonly #source: string;
  readonly #holder: string;
  readonly #types: readonly string[];
  #stored: Cursor | undefined;
  #done = new Map<string, number>();
  #heldUntilMs = 0;

  constructor(db: Store, source: string, holder: string, types: readonly string[]) {
    this.#db = db;
    this.#source = source;
    this.#holder = holder;
    this.#types = types;
  }

  get cursor(): Cursor | undefined {
    const stored = this.#stored;
    if (!stored || this.#done.size === 0) return stored;
    const byType: Record<string, number> = {};
    for (const [type, sequence] of Object.entries(stored.byType)) byType[type] = Math.min(sequence, stored.sequence);
    for (const [type, sequence] of this.#done) byType[type] = Math.max(sequence, byType[type] ?? 0);
    return { ...stored, sequence: Math.max(stored.sequence, ...this.#done.values()), byType };
  }

  /** The last event up to which every reaction is done. */
  get position(): number {
    return positionOf(this.cursor, this.#types);
  }

  get isHeld(): boolean {
    return this.#heldUntilMs > 0;
  }

  /** Takes the cursor as the database has it now. What was done before it went back no longer counts. */
  load(stored: Cursor | undefined): void {
    const before = this.#stored;
    if (!stored || stored.rewinds !== before?.rewinds || stored.sequence < before.sequence) {
      this.#done = new Map();
      this.#heldUntilMs = 0;
    }
    this.#stored = stored;
  }

  /** Undefined while another replica holds the source. */
  async hold(): Promise<Cursor | undefined> {
    if (performance.now() < this.#heldUntilMs) return this.cursor;
    const heldUntilMs = performance.now() + KEEP_HOLD_MS;
    const stored = await holdCursor(this.#db, this.#source, this.#holder);
    if (!stored) return undefined;
    this.load(stored);
    this.#heldUntilMs = heldUntilMs;
    this.saveAtMs = Math.min(this.saveAtMs, heldUntilMs);
    return this.cursor;
  }

  move(type: string, sequence: number): void {
    this.#done.set(type, Math.max(sequence, this.#done.get(type) ?? 0));
    this.saveAtMs = Math.min(this.saveAtMs, performance.now() + SAVE_PASSED_MS);
  }

  /** Passes events that no reaction wants, which needs no hold. False if they are not the next. */
  pass(after: number, upTo: number): boolean {
    const { cursor } = this;
    if (!cursor || isUntyped(cursor) || positionOf(cursor, this.#types) !== after) return false;
    for (const type of this.#types) this.move(type, upTo);
    return true;
  }

  /** Also ends the hold. */
  async save(): Promise<void> {
    if (this.saveAtMs === Number.POSITIVE_INFINITY) return;
    this.#heldUntilMs = 0;
    this.saveAtMs = Number.POSITIVE_INFINITY;
    const { cursor } = this;
    try {
      if (cursor) await releaseCursor(this.#db, cursor, this.#holder, this.#done);
      // So that `load` notices a cursor that has gone back to where it was last read.
      this.#stored = cursor;
    } catch (error) {
      this.saveAtMs = 0;
      throw error;
    }
  }
}
