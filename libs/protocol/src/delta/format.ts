/** Fossil's format writes each number in these, and then a mark that says what it is. */
export const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~";

export const wordsOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function checksumOf(bytes: Uint8Array): number {
  const words = wordsOf(bytes);
  const wholeWordsEnd = bytes.length & ~3;
  let sum = 0;
  for (let at = 0; at < wholeWordsEnd; at += 4) sum = (sum + words.getInt32(at)) | 0;
  for (let at = wholeWordsEnd; at < bytes.length; at++) sum = (sum + (words.getUint8(at) << (24 - 8 * (at & 3)))) | 0;
  return sum >>> 0;
}
