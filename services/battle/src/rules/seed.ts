import { Random } from "@orrery/rules";

/** No character here looks like another. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH = 16;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

function grouped(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1-");
}

/** About 79 bits: short enough to read out, and far too many to search from a map. */
export function freshSeed(random: Random): string {
  return grouped(Array.from({ length: LENGTH }, () => ALPHABET.charAt(random.below(ALPHABET.length))).join(""));
}

/** A code stands for itself. Any other text is turned into one, so that what a player types is never stored. */
export function typedSeed(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Dash}]/gu, "");
  return CODE.test(plain) ? grouped(plain) : freshSeed(new Random(plain));
}
