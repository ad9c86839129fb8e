import { folded, oneLine } from "@orrery/files";
import type { Notation } from "./columns.ts";

/** Each way that a written answer can be taken. Places count from 0, and numbers stand as they were written. */
export type Readings = Partial<Record<Notation, number[]>>;

const NOUN = /^(?:answers?|options?|choices?|r[ée]ponses?|choix|propositions?)[ _]*(?:n[°o] ?)?(?=\(?[a-l\d]\b)/i;
const LABELLED = /^\(?([a-l]|\d)\s*(?:[).:]|[-–] )\s*(\S.*)$/i;
const SEPARATOR = /\s*(?:[,;/|&+]|\s(?:and|or|et|ou)\s)\s*|\s+/i;
const TRUTHS: Readonly<Record<string, boolean>> = { true: true, vrai: true, false: false, faux: false };
const INITIALS: Readonly<Record<string, boolean>> = { t: true, v: true, f: false };

export function truthIn(text: string, orInitial = false): boolean | undefined {
  const word = folded(text).replace(/\.$/, "");
  const table = orInitial ? { ...TRUTHS, ...INITIALS } : TRUTHS;
  return Object.hasOwn(table, word) ? table[word] : undefined;
}

/** The items of a cell: a list as a program prints it, or else parted by the first separator that it holds. */
export function listIn(cell: string, separators = ["\n", "|", ";", ","]): string[] {
  if (/^\[\s*(["'].*["']|[\d, .]+)\s*\]$/s.test(cell)) {
    const items = cell.matchAll(/"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([\d.]+)/gs);
    return Array.from(items, ([, double, single, number]) => oneLine(unslashed(double ?? single ?? number ?? "")));
  }
  const separator = separators.find((candidate) => cell.includes(candidate));
  return (separator ? cell.split(separator) : [cell]).map(oneLine).filter(Boolean);
}

function unslashed(text: string): string {
  return text.replace(/\\(u[0-9a-f]{4}|.)/gis, (_, code: string) => {
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return "nrt".includes(code) ? " " : code;
  });
}

const straight = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
/** A comma before three digits may part thousands, so it is never taken for a decimal mark. */
const asNumber = (text: string): string =>
  /^-?\d{1,12}([.,](\d\d?|\d{4,}))?$/.test(text) ? String(Number(text.replace(",", "."))) : text;

/** From the strictest. A looser one counts only where it still singles a choice out. */
const LIKENESSES: ((text: string, isChoice?: boolean) => string)[] = [
  (text) => text,
  (text) => asNumber(straight(text).toLowerCase().replace(/\.$/, "")),
  (text, isChoice) => straight(isChoice ? text.replace(/^\(?[a-h][).] /i, "") : text).toLowerCase(),
  (text) => String(truthIn(text) ?? text),
];

function placesOfText(answer: string, choices: readonly string[]): number[] | undefined {
  for (const likeness of LIKENESSES) {
    const wanted = likeness(answer);
    const places = [...choices.keys()].filter(
      (at) => choices[at] !== "" && likeness(choices[at] ?? "", true) === wanted,
    );
    if (places.length > 0) return new Set(places.map((at) => choices[at])).size === 1 ? places : undefined;
  }
  const truths = choices.filter(Boolean).map((choice) => truthIn(choice));
  const truth = truthIn(answer, true);
  const isPair = truths.length === 2 && truths.includes(true) && truths.includes(false);
  return isPair && truth !== undefined ? [choices.findIndex((choice) => truthIn(choice) === truth)] : undefined;
}

function byText(answer: string, choices: readonly string[]): number[] | undefined {
  const single = placesOfText(oneLine(answer), choices);
  // "1,2" may be one and a fifth.
  if (single || /^\d+,\d+$/.test(answer)) return single;
  const each = listIn(answer).map((item) => placesOfText(item, choices));
  return each.length > 0 && each.every((places) => places !== undefined) ? each.flat() : undefined;
}

const placeOf = (letter: string): number => letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);

export function readingsOf(answer: string, choices: readonly string[]): Readings {
  const text = byText(answer, choices);
  // East Asian keyboards type wide letters and digits, and a column's format may turn 2 into "2,0" or "2E+00".
  const line = oneLine(answer)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^(\d)([.,]0+)?(e\+?0+)?$/i, "$1");
  const tokens = line
    .replace(NOUN, "")
    .replace(/[()[\]"']|\.$/g, "")
    .split(SEPARATOR)
    .filter((token) => token !== "" && !/^(and|et)$/i.test(token));
  const readings: Readings = text ? { text } : {};
  if (tokens.length === 0) return readings;
  if (tokens.every((token) => /^[a-l]$/i.test(token))) readings.letter = tokens.map(placeOf);
  else if (tokens.every((token) => /^\d\d?$/.test(token))) readings.number = tokens.map(Number);
  else if (!text) return labelled(line.replace(NOUN, ""), choices);
  return readings;
}

/** "B) Paris" stands only if B is Paris. */
function labelled(answer: string, choices: readonly string[]): Readings {
  const [, label, spelt] = LABELLED.exec(answer) ?? [];
  if (!label || !spelt || /^[\d.:]+$/.test(answer)) return {};
  const place = /\d/.test(label) ? Number(label) - 1 : placeOf(label);
  return placesOfText(spelt, choices)?.includes(place) ? { text: [place] } : {};
}
