import { type Format, formatNamed } from "./formats.ts";
import type { Written } from "./passages.ts";

const SPECIAL = "~=#{}:\\\n";
/** Unicode keeps these for a program's own use, so no text has them. */
const STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6\ufdd7";
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;
const FORMULA = /\\\((?:[^\\\n]|\\[^()\n]){1,500}\\\)|\$\$[^$\n]{1,500}\$\$/g;
const ATTRIBUTE =
  /\b(?:src|href|alt|style|class|width|height|dir|lang|title)="(?<=<[a-z]{1,10}\s[^<>\n]{0,200})[^"<>\n]*"/gi;
const MULTILINGUAL = /\{mlang[\w ,]{0,30}\}/g;
/** The signs of answers, which show that what looked like a formula is none. */
const HOLDS_ANSWERS = /\{\s*(?:[=~#]|\d*:[A-Z])|\s[=~][^\s=]|[=~]\$\$$/;

const hidden = (sign: string): string => STAND_INS[SPECIAL.indexOf(sign)] as string;
const hideSigns = (text: string): string => text.replace(/\\?([~=#{}])/g, (_, sign) => hidden(sign));

function hideFormula(formula: string): string {
  if (HOLDS_ANSWERS.test(formula) || formula.split("{").length !== formula.split("}").length) return formula;
  return hideSigns(formula).replace(/(?<!\\)\\(?=n(?:e|eq|eg|u|i|ot|otin|abla|mid)\b)/g, hidden);
}

/**
 * Puts the escaped signs out of the parser's sight. So are those that people forget to escape, where they cannot be
 * GIFT's: in a formula, a tag's attribute or an entity.
 */
export function hideEscapes(text: string): string {
  return text
    .replaceAll("\\\\", hidden("\\"))
    .replace(FORMULA, hideFormula)
    .replace(/\\([~=#{}:n])|(?<=&)#(?=x?[0-9a-fA-F]{1,6};)/g, (_, sign = "#") => hidden(sign === "n" ? "\n" : sign))
    .replace(ATTRIBUTE, hideSigns)
    .replace(MULTILINGUAL, hideSigns);
}

export function formatOf(text: string): Format | undefined {
  return formatNamed(FORMAT.exec(text)?.[1]?.toLowerCase());
}

/** A piece of a question, with its signs back. It may name a format of its own. */
export function writtenIn(piece: string, format: Format): Written {
  const text = piece
    .replace(FORMAT, "")
    .replace(/[\ufdd0-\ufdd7]/g, (sign) => SPECIAL[STAND_INS.indexOf(sign)] as string);
  return { text: text.trim(), format: formatOf(piece) ?? format };
}
