/** None is easily taken for another, and all are on a phone's first keyboard. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz";
const [GROUPS, GROUP_LETTERS] = [4, 4];

/** A password for an operator to hand to a player, from 32 bytes that nobody can guess. */
export function passwordFrom(bytes: Buffer): string {
  const letterAt = (at: number): string => LETTERS.charAt(bytes.readUInt16BE(2 * at) % LETTERS.length);
  const groupAt = (group: number): string =>
    Array.from({ length: GROUP_LETTERS }, (_, at) => letterAt(group * GROUP_LETTERS + at)).join("");
  return Array.from({ length: GROUPS }, (_, group) => groupAt(group)).join("-");
}
