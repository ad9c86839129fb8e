/**
 * A copy to keep, where `bytes` is part of a frame or a pool that would stay in memory with it. It overwrites the
 * `earlier` copy if that has about the right room, since new room costs more than the copying.
 */
export function keptCopy(bytes: Uint8Array, earlier: Uint8Array | undefined): Uint8Array {
  const { length } = bytes;
  let copy = earlier;
  if (copy?.length !== length) {
    const room = earlier?.buffer;
    const fits = room && room.byteLength >= length && room.byteLength <= 2 * length;
    copy = fits ? new Uint8Array(room, 0, length) : new Uint8Array(length);
  }
  copy.set(bytes);
  return copy;
}
