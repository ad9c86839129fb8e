import { definePhrases, type Phrase } from "./phrases.ts";

// Controls, lone surrogates, line breaks, and the marks that reorder the text around them.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]/u;
/** Enough for the longest emoji sequences, and too few for a tower of accents. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Each of these is a character by itself, so most text is spared the segmenter, which is slow to make and to run. */
const PLAIN = /^[\u0020-\u02ff]*$/;
let characters: Intl.Segmenter | undefined;

const say = definePhrases(
  {
    tooLong: (limit: string) => `is longer than ${limit} characters`,
    control: "holds a control character",
    blank: "is blank",
    stacked: "stacks too many marks on a letter",
  },
  {
    tooLong: (limit) => `dépasse ${limit} caractères`,
    control: "contient un caractère de contrôle",
    blank: "est vide",
    stacked: "empile trop de signes sur une lettre",
  },
);

/** Why one line that a player typed cannot be kept, as the end of a sentence, or undefined when it can. */
export function textFault(text: string, maxCharacters: number): Phrase | undefined {
  const tooLong = (): Phrase => say.tooLong(String(maxCharacters));
  if (text.length > maxCharacters * MAX_UNITS_PER_CHARACTER) return tooLong();
  if (FORBIDDEN.test(text)) return say.control;
  if (!VISIBLE.test(text)) return say.blank;
  if (PLAIN.test(text)) return text.length > maxCharacters ? tooLong() : undefined;
  characters ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const segments = Array.from(characters.segment(text), ({ segment }) => segment);
  if (segments.length > maxCharacters) return tooLong();
  if (segments.some((segment) => segment.length > MAX_UNITS_PER_CHARACTER)) return say.stacked;
  return undefined;
}

/** The same, in English. */
export function textProblem(text: string, maxCharacters: number): string | undefined {
  return textFault(text, maxCharacters)?.en;
}
