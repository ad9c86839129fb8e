import { checksumOf, DIGITS } from "./format.ts";

/** Two numbers of six digits, each with its mark. */
const LONGEST_INSTRUCTION = 14;

/** Shared, since making a buffer costs more than filling it. */
let draft = new Uint8Array(4096);

/** Writes how to make `target`, in Fossil's format. Finish one before beginning another. */
export class Instructions {
  /** How many of the target's bytes they make so far. */
  made = 0;
  readonly #target: Uint8Array;
  #length = 0;

  constructor(target: Uint8Array) {
    this.#target = target;
    this.#number(target.length, "\n");
  }

  /** The target's own bytes, up to this place. */
  insertUpTo(end: number): void {
    if (end === this.made) return;
    this.#makeRoom(end - this.made);
    this.#number(end - this.made, ":");
    while (this.made < end) draft[this.#length++] = this.#target[this.made++] as number;
  }

  copy(count: number, offset: number): void {
    this.#makeRoom(0);
    this.#number(count, "@");
    this.#number(offset, ",");
    this.made += count;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.insertUpTo(this.#target.length);
    this.#number(checksumOf(this.#target), ";");
    return draft.slice(0, this.#length);
  }

  #number(value: number, mark: string): void {
    let shift = 0;
    while (value >>> shift >= 64) shift += 6;
    for (; shift >= 0; shift -= 6) draft[this.#length++] = DIGITS.charCodeAt((value >>> shift) & 63);
    draft[this.#length++] = mark.charCodeAt(0);
  }

  /** For one instruction with this many bytes of its own, and the checksum after it. */
  #makeRoom(insertedBytes: number): void {
    const needed = this.#length + insertedBytes + 2 * LONGEST_INSTRUCTION;
    if (needed <= draft.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(draft);
    draft = larger;
  }
}
