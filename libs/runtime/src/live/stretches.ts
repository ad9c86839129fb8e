import type { BinaryWriter } from "@bufbuild/protobuf/wire";
import { encode } from "@orrery/protocol";

const MEMBERS = 16;
/** A stretch, and the first and last member, which are written by themselves. */
export const SHORTEST_STRETCHED_LIST = MEMBERS + 2;

interface Stretch {
  readonly members: readonly object[];
  /** Each member with its tag and length. */
  readonly bytes: Uint8Array;
}

export interface Members {
  encode(member: object, writer: BinaryWriter): BinaryWriter;
  isFrozenThrough(member: object): boolean;
}

/**
 * The encodings of frozen members that follow one another in one repeated field. A journal or a map mostly stays the
 * same from one view to the next, and is then copied sixteen members at a time.
 */
export class Stretches {
  readonly #tag: number;
  readonly #byFirst = new WeakMap<object, Stretch>();

  constructor(tag: number) {
    this.#tag = tag;
  }

  /** The caller has begun the field's first member, and will end its last. */
  write(list: readonly object[], members: Members, writer: BinaryWriter): BinaryWriter {
    const last = list.length - 1;
    members.encode(list[0] as object, writer).join();
    let loose = 0;
    for (let at = 1; at < last; ) {
      const member = list[at] as object;
      const stretch = at + MEMBERS <= last ? this.#byFirst.get(member) : undefined;
      if (stretch?.members.every((known, place) => known === list[at + place])) {
        writer.raw(stretch.bytes);
        [at, loose] = [at + MEMBERS, 0];
        continue;
      }
      members.encode(member, writer.uint32(this.#tag).fork()).join();
      at++;
      if (++loose < MEMBERS) continue;
      this.#keep(list.slice(at - MEMBERS, at), members);
      loose = 0;
    }
    return members.encode(list[last] as object, writer.uint32(this.#tag).fork());
  }

  #keep(stretch: readonly object[], members: Members): void {
    if (!stretch.every(members.isFrozenThrough)) return;
    const writeAll = (_: unknown, writer: BinaryWriter): BinaryWriter =>
      stretch.reduce(
        (into: BinaryWriter, member) => members.encode(member, into.uint32(this.#tag).fork()).join(),
        writer,
      );
    this.#byFirst.set(stretch[0] as object, { members: stretch, bytes: encode({ encode: writeAll }, undefined) });
  }
}
