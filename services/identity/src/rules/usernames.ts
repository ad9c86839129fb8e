const MAX_STEM_CHARACTERS = 7;
const SUFFIX_LENGTHS = [4, 8, 24];

/**
 * Usernames for a player who has chosen none, shortest first. The name makes one recognisable in a list of passkeys,
 * and the id makes it their own.
 */
export function usernamesFor(displayName: string, playerId: string): string[] {
  const word = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/u.exec(displayName.normalize("NFKC").toLowerCase())?.[0] ?? "player";
  const stem = [...word].slice(0, MAX_STEM_CHARACTERS).join("");
  return SUFFIX_LENGTHS.map((length) => `${stem}-${playerId.slice(0, length)}`);
}
