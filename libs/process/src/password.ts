/** None is easily taken for another, and all are on a phone's first keyboard. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz";
const GROUP_LETTERS = 4;

/** A password or a code to hand to a player. Each group takes eight bytes that nobody can guess. */
export function passwordFrom(bytes: Buffer, groups = 4): string {
  const letterAt = (at: number): string => LETTERS.charAt(bytes.readUInt16BE(2 * at) % LETTERS.length);
  const groupAt = (group: number): string =>
    Array.from({ length: GROUP_LETTERS }, (_, at) => letterAt(group * GROUP_LETTERS + at)).join("");
  return Array.from({ length: groups }, (_, group) => groupAt(group)).join("-");
}
