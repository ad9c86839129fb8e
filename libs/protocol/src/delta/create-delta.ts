import { wordsOf } from "./format.ts";
import { Instructions } from "./instructions.ts";

/** The source is indexed in blocks of this size, so what has moved is found if it is twice as long. */
const BLOCK = 16;
/** A shorter copy takes about as many bytes to describe. */
const SHORTEST_COPY = 8;
const MOST_INDEX_BITS = 16;

/** By hash, where a block of the source begins. */
const index = new Int32Array(2 ** MOST_INDEX_BITS);

function hashOfBlock(words: DataView, at: number, bits: number): number {
  const mixed =
    Math.imul(words.getInt32(at, true), 0x9e3779b1) +
    Math.imul(words.getInt32(at + 4, true), 0x85ebca6b) +
    Math.imul(words.getInt32(at + 8, true), 0xc2b2ae35) +
    Math.imul(words.getInt32(at + 12, true), 0x27d4eb2f);
  return mixed >>> (32 - bits);
}

function countSame(source: DataView, from: number, target: DataView, at: number, most: number): number {
  let count = 0;
  while (count + 4 <= most && source.getInt32(from + count, true) === target.getInt32(at + count, true)) count += 4;
  while (count < most && source.getUint8(from + count) === target.getUint8(at + count)) count++;
  return count;
}

/**
 * A Fossil delta. It is made for a view and its successor, which mostly differ in a few places: after a change it
 * first tries to go on where it was, and it compares four bytes at a time. Its time is linear in the two lengths.
 */
export function createDelta(sourceBytes: Uint8Array, targetBytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const [source, target] = [wordsOf(sourceBytes), wordsOf(targetBytes)];
  const [sourceEnd, targetEnd] = [sourceBytes.length, targetBytes.length];
  const bits = Math.min(MOST_INDEX_BITS, 33 - Math.clz32(sourceEnd / BLOCK));
  // Or one player's delta would depend on the view before it, which was another's.
  index.fill(0, 0, 2 ** bits);
  for (let at = 0; at + BLOCK <= sourceEnd; at += BLOCK) index[hashOfBlock(source, at, bits)] = at;

  const delta = new Instructions(targetBytes);
  let shift = 0;
  for (let at = 0; at + SHORTEST_COPY <= targetEnd; at = Math.max(at + 1, delta.made)) {
    let from = at + shift;
    let count = countSame(source, from, target, at, Math.min(sourceEnd - from, targetEnd - at));
    if (count < 2 * BLOCK && at + BLOCK <= targetEnd) {
      const moved = index[hashOfBlock(target, at, bits)] as number;
      const movedCount = countSame(source, moved, target, at, Math.min(sourceEnd - moved, targetEnd - at));
      if (movedCount > count) [from, count] = [moved, movedCount];
    }
    if (count < SHORTEST_COPY) continue;
    let back = 0;
    while (back < from && at - back > delta.made && sourceBytes[from - back - 1] === targetBytes[at - back - 1]) back++;
    delta.insertUpTo(at - back);
    delta.copy(back + count, from - back);
    shift = from - at;
  }
  return delta.finish();
}
