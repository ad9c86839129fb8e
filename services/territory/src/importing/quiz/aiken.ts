import { oneLine, quoted } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { unaskable } from "../../rules/question-phrases.ts";
import { checkCount, type Entry } from "./bank.ts";
import { MAX_FIELD_LENGTH, type Outcome, questionFrom } from "./draft.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";
import { type Readings, readingsOf } from "./readings.ts";

const CHOICE = /^\(?([A-Z])(?: ?\)\s*|\.(?![A-Z]\.)\s*|\s?[-–:]\s+|\t\s*)(.*)$/i;
const ANSWER =
  /^(?:(?:correct|right|bonne) )?(?:answers?|ans|correct|r[ée]ponses?(?: correcte)?|solution)\s*[:=]\s*(.*)$/i;
const REMARK = /^(?:feedback|explanation|explication|commentaire|(points?))\s*:(.*)/i;
/** Before the letter, after it, or at the end. A star before and after is bold type, which marks nothing. */
const STARRED =
  /^\*\s*(?!.*\*\*)(\(?[a-z]\b.*)$|^(\(?[a-z] ?[).:])\s*\*(?=\s*[^\s*])([^*]+)$|^(\(?[a-z] ?[).:][^*]*[^\s*])\s*\*$/i;
const NUMBERING = /^(?:(?:question|q) ?\d+ ?[.):]|\d{1,4}[.)])\s+/i;

interface Block {
  readonly line: number;
  text: string;
  readonly choices: string[];
  readonly answers: string[];
  problem?: Phrase;
  /** The places of the choices that have a star. */
  readonly stars: number[];
  feedback?: string;
  hasPoints?: boolean;
}

const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
const placeOf = (line: string | undefined): number | undefined => {
  const letter = CHOICE.exec(line ?? "")?.[1];
  return letter ? letter.toUpperCase().charCodeAt(0) - "A".charCodeAt(0) : undefined;
};

/** Each line without the star that marks its choice, and the numbers of those that had one. */
function unstarred(lines: readonly string[]): { bare: string[]; starred: Set<number> } {
  const starred = new Set<number>();
  const bare = lines.map((line, index) => {
    const choice = line.length <= MAX_FIELD_LENGTH && STARRED.exec(line)?.slice(1).join(" ").trim();
    if (!choice || placeOf(choice) === undefined) return line;
    starred.add(index);
    return choice;
  });
  return { bare, starred };
}

/** Where answers have lines of their own or a star before the letter, a star further along a choice is part of it, as in `int *`. */
function readLines(text: string): { bare: string[]; starred: Set<number>; answerLines: number } {
  const lines = linesOf(text);
  const answerLines = lines.filter((line) => ANSWER.test(line)).length;
  const { bare, starred } = unstarred(lines);
  const isMarkedElsewhere = answerLines > 0 || [...starred].some((index) => lines[index]?.startsWith("*"));
  for (const index of isMarkedElsewhere ? starred : []) {
    if (!lines[index]?.startsWith("*") && starred.delete(index)) bare[index] = lines[index] ?? "";
  }
  return { bare, starred, answerLines };
}

export function countAiken(text: string): number {
  const { bare, starred, answerLines } = readLines(text);
  return bare.some((line) => placeOf(line) === 1) ? answerLines + starred.size : 0;
}

/** Whether the lines from `start` are the end of a wrapped choice: the same question goes on right after them. */
function wraps(lines: readonly string[], start: number): boolean {
  const next = lines.slice(start + 1, start + 10).find((line) => line === "" || ANSWER.test(line) || CHOICE.test(line));
  return next !== undefined && next !== "" && placeOf(next) !== 0;
}

function blocksOf(lines: readonly string[], starred: ReadonlySet<number>): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("//")) continue;
    const block = blocks.at(-1);
    const [remark, points, feedback] = REMARK.exec(line) ?? [];
    if (block && remark) {
      Object.assign(block, points ? { hasPoints: true } : { feedback });
      continue;
    }
    const open = block?.answers.length === 0 ? block : undefined;
    const [answer, place] = [ANSWER.exec(line)?.[1], placeOf(line)];
    const follows = lines[index - 1] !== "";
    // A question may itself begin as a choice does: "A. Lincoln was born in…", or "I. Rivers".
    const startsList = place === 0 && placeOf(lines[index + 1]) !== 0;
    if (answer !== undefined && block) block.answers.push(answer);
    else if (open && place !== undefined && (open.choices.length > 0 || startsList)) {
      if (place !== open.choices.length) open.problem = say.lettersOutOfOrder;
      if (starred.has(index)) open.stars.push(open.choices.length);
      open.choices.push(CHOICE.exec(line)?.[2] ?? "");
    } else if (open && follows && open.choices.length === 0) open.text += ` ${line}`;
    else if (open && follows && wraps(lines, index)) open.choices.push(`${open.choices.pop()} ${line}`);
    else blocks.push({ line: index + 1, text: line, choices: [], answers: [], stars: [] });
  }
  return blocks;
}

function questionIn({ text, answers, problem, stars, ...block }: Block): Outcome {
  const [answer] = answers;
  if (block.choices.length === 0) return say.noLetters;
  if (problem) return problem;
  if (!answer && stars.length === 0) return say.noAnswerLine;
  if (new Set(answers).size > 1) return say.twoAnswerLines;
  if ([answer ?? "", ...block.choices].some((field) => field.length > MAX_FIELD_LENGTH)) return say.farTooLong;
  const choices = block.choices.map(oneLine);
  const { letter, text: spelt }: Readings = answer ? readingsOf(answer, choices) : { letter: stars };
  const right = letter ?? spelt;
  if (!right?.every((place) => choices[place])) return say.notAChoice(quoted(answer ?? "*"));
  if (stars.length > 0 && String(stars) !== String(right.toSorted((one, other) => one - other)))
    return say.starDisagrees;
  if (stars.length === choices.length) return unaskable.noWrongAnswer;
  return questionFrom({
    text: text.replace(NUMBERING, ""),
    choices: choices.map((choice, at) => ({ text: choice, right: right.includes(at) })),
    needsAll: stars.length > 1 || undefined,
    feedback: { general: block.feedback },
    losses: block.hasPoints ? [loss.points] : [],
  });
}

/** Moodle's Aiken format: a question, its lettered choices, and "ANSWER: B". A star on the right choice does as well. */
export function entriesOfAiken(text: string): Entry[] {
  const { bare, starred } = readLines(text);
  const blocks = blocksOf(bare, starred);
  checkCount(blocks.length);
  return blocks.map((block) => ({ where: say.line(String(block.line)), outcome: questionIn(block) }));
}
