import { type DescField, type DescMessage, type DescOneof, ScalarType } from "@bufbuild/protobuf";
import type { Random } from "@orrery/rules";
import { enumValues, isOptional } from "./contract.ts";
import { emptyScalar, RANGES } from "./scalars.ts";

/** Values that mean something in the game, and so may get past its first checks. */
export interface Vocabulary {
  readonly numbers: readonly number[];
  readonly words: readonly string[];
}

const ODD_WORDS = ["constructor", "__proto__", "length", "0", " ", "é".repeat(300)];
const ODD_FRACTIONS = [0.5, -1, Number.NaN, Number.POSITIVE_INFINITY];
/** A message may hold others of its own kind. */
const MAX_DEPTH = 4;

/** Anything that a player could send as this message, as the service would decode it. */
export function randomMessage(message: DescMessage, known: Vocabulary, random: Random, depth = 0): object {
  const members = message.members.map((member) => [member.localName, randomMember(member, known, random, depth)]);
  return Object.fromEntries(members);
}

export function randomMember(member: DescField | DescOneof, known: Vocabulary, random: Random, depth = 0): unknown {
  const isLeftOut = depth >= MAX_DEPTH || random.chance(0.15);
  const item = (field: DescField): unknown => {
    if (field.message) return randomMessage(field.message, known, random, depth + 1);
    return field.enum ? random.pick(enumValues(field.enum)) : randomScalar(field.scalar as ScalarType, known, random);
  };
  if (member.kind === "oneof") {
    const field = random.pick(member.fields);
    return isLeftOut ? undefined : { $case: field.localName, value: item(field) };
  }
  const length = isLeftOut ? 0 : random.pick([1, 1, 2, 2, 3, 6]);
  if (member.fieldKind === "list") {
    // The same card twice is the commonest cheat.
    return random.chance(0.25) ? Array(length).fill(item(member)) : Array.from({ length }, () => item(member));
  }
  if (member.fieldKind === "map") {
    return Object.fromEntries(Array.from({ length }, () => [randomScalar(member.mapKey, known, random), item(member)]));
  }
  if (!isLeftOut) return item(member);
  if (isOptional(member)) return undefined;
  return member.enum ? enumValues(member.enum)[0] : emptyScalar(member.scalar as ScalarType);
}

function randomScalar(type: ScalarType, { numbers, words }: Vocabulary, random: Random): unknown {
  const isOdd = random.chance(0.15);
  if (type === ScalarType.BOOL) return random.chance(0.5);
  if (type === ScalarType.BYTES) return Uint8Array.from({ length: random.below(4) }, () => random.below(256));
  if (type === ScalarType.STRING) return random.pick(isOdd || words.length === 0 ? ODD_WORDS : words);
  const range = RANGES.get(type);
  if (isOdd) return random.pick(range ? [range.max, range.min, Math.max(range.min, -1), 100] : ODD_FRACTIONS);
  const near =
    numbers.length > 0 && random.chance(0.5) ? random.pick(numbers) + random.pick([0, 0, 1]) : random.below(7);
  return range ? Math.min(range.max, Math.max(range.min, Math.trunc(near))) : near;
}
