import pg from "pg";

/** A `bytea[]` in PostgreSQL's binary format. The driver would spell each byte out in hex, for the server to read back. */
export function byteaArray(members: readonly (Uint8Array | undefined)[]): Buffer {
  const [dimensions, hasNulls, firstIndex] = [1, Number(members.includes(undefined)), 1];
  const header = [dimensions, hasNulls, pg.types.builtins.BYTEA, members.length, firstIndex];
  const array = Buffer.allocUnsafe(members.reduce((sum, member) => sum + 4 + (member?.length ?? 0), 4 * header.length));
  let at = 0;
  for (const word of header) at = array.writeInt32BE(word, at);
  for (const member of members) {
    at = array.writeInt32BE(member?.length ?? -1, at);
    if (member) array.set(member, at);
    at += member?.length ?? 0;
  }
  return array;
}
