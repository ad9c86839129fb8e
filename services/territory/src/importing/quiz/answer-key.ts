import { quoted } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import type { Columns, Notation } from "./columns.ts";
import { say } from "./phrases.ts";
import { type Readings, readingsOf } from "./readings.ts";

export interface Answered {
  readonly answer: string;
  /** By place, so some may be blank. */
  readonly choices: readonly string[];
}

type Heading = Pick<Columns, "notation" | "firstNumber" | "mayCountFromZero">;

const LOOKS_LIKE: Record<Exclude<Notation, "text">, RegExp> = { letter: /^\p{L}$/u, number: /^-?[\d.,]+$/ };

const notationsIn = (readings: Readings): Notation[] => Object.keys(readings) as Notation[];
const lastPlace = (choices: readonly string[]): number => choices.findLastIndex(Boolean);

/** Drops the readings that point past the choices: beside four of them, "12" can only be a text. */
function possible({ answer, choices }: Answered, heading: Heading): Readings {
  const { text, letter, number } = readingsOf(answer, choices);
  const last = heading.notation === "letter" || heading.notation === "number" ? Infinity : lastPlace(choices);
  const fits = (places: number[], most: number): boolean => !text || places.every((place) => place <= most);
  return {
    ...(text && { text }),
    ...(letter && fits(letter, last) && { letter }),
    ...(number && fits(number, last + 1) && { number }),
  };
}

/** The number of the first choice, where the column shows it. */
function firstNumberIn(rows: readonly (Answered & { readings: Readings })[], heading: Heading): number | undefined {
  if (heading.firstNumber === 0) return 0;
  const numbered = rows.filter(({ readings }) => readings.number && (!readings.text || heading.notation === "number"));
  const zeros = numbered.filter(({ readings }) => readings.number?.includes(0)).length;
  const lasts = numbered.filter(({ readings, choices }) => readings.number?.includes(lastPlace(choices) + 1)).length;
  if (lasts > 0) return lasts >= zeros ? 1 : undefined;
  if (heading.mayCountFromZero) return zeros > 0 ? 0 : undefined;
  return zeros === 0 || heading.firstNumber === 1 ? 1 : undefined;
}

/**
 * Reads a column of right answers. "2" may be the second choice or the choice "2". Where these differ, the heading
 * decides, or else the rows that can be read in only one way, if they all agree. Otherwise the row gets a reason.
 */
export function answerKey(column: readonly Answered[], heading: Heading): (row: Answered) => number[] | Phrase {
  const rows = column.map((row) => ({ ...row, readings: possible(row, heading) }));
  const firstNumber = firstNumberIn(rows, heading);
  const isSound = ({ readings: { letter, number }, choices }: (typeof rows)[number]): boolean =>
    (letter ?? number?.map((each) => each - (firstNumber ?? each)) ?? []).every((place) => choices[place]);
  const clear = rows.filter((row) => notationsIn(row.readings).length === 1 && isSound(row));
  const used = new Set(clear.flatMap(({ readings }) => notationsIn(readings)));
  const habit = heading.notation ?? (used.size === 1 ? [...used][0] : undefined);

  return (row) => {
    const { answer, choices } = row;
    const readings = possible(row, heading);
    const notations = notationsIn(readings);
    const placesBy = (notation: Notation): number[] =>
      (readings[notation] ?? []).map((each) => (notation === "number" ? each - (firstNumber ?? Number.NaN) : each));
    const meanings = new Set(
      notations.map((notation) =>
        String(
          placesBy(notation)
            .map((at) => choices[at])
            .sort(),
        ),
      ),
    );
    const notation = meanings.size === 1 ? notations[0] : notations.find((each) => each === habit);
    const unknown = say.notAChoice(quoted(answer));
    if (notations.length === 0) return unknown;
    if (!notation) return say.textOrPlace(quoted(answer));
    if (notation === "text") return placesBy(notation);
    // Among choices that are numbers, in a column that holds texts, a number that is none of them is a slip.
    const maybeSlip = heading.notation !== notation && (habit === "text" || (used.has("text") && !habit));
    if (maybeSlip && LOOKS_LIKE[notation].test(answer) && choices.some((choice) => LOOKS_LIKE[notation].test(choice)))
      return unknown;
    if (notation === "number" && firstNumber === undefined) return say.zeroOrOne;
    return placesBy(notation).every((place) => choices[place]) ? placesBy(notation) : unknown;
  };
}
