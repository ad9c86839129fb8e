import { Random } from "@orrery/rules";

/** No character here looks like another. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH = 16;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

function grouped(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1-");
}

/** The most that a seed's last character can count. */
export const MAX_UNLOCKS = ALPHABET.length - 1;

/**
 * About 74 bits: short enough to read out, and far too many to search from a map. The last character counts the
 * unlocks whose cards are on offer, so that a seed gives the same run to every player, and later.
 */
export function freshSeed(random: Random, unlocks = MAX_UNLOCKS): string {
  const drawn = Array.from({ length: LENGTH - 1 }, () => ALPHABET.charAt(random.below(ALPHABET.length)));
  return grouped(drawn.join("") + ALPHABET.charAt(unlocks));
}

export function unlocksIn(code: string): number {
  return ALPHABET.indexOf(code.slice(-1));
}

/** A code stands for itself. Any other text is turned into one, so that what a player types is never stored. */
export function typedSeed(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Dash}]/gu, "");
  return CODE.test(plain) ? grouped(plain) : freshSeed(new Random(plain));
}
