import { oneLine, quoted } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { checkCount, type Entry } from "./bank.ts";
import { MAX_FIELD_LENGTH, type Outcome, questionFrom } from "./draft.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";
import { readingsOf } from "./readings.ts";

const CHOICE = /^\(?([A-Z])(?: ?\)\s*|\.(?![A-Z]\.)\s*|\s?[-–:]\s+|\t\s*)(.*)$/i;
const ANSWER =
  /^(?:(?:correct|right|bonne) )?(?:answers?|ans|correct|r[ée]ponses?(?: correcte)?|solution)\s*[:=]\s*(.*)$/i;
const REMARK = /^(feedback|explanation|explication|points?|commentaire)\s*:/i;
const NUMBERING = /^(?:(?:question|q) ?\d+ ?[.):]|\d{1,4}[.)])\s+/i;

interface Block {
  readonly line: number;
  text: string;
  readonly choices: string[];
  readonly answers: string[];
  problem?: Phrase;
  hasRemark?: boolean;
}

const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
const placeOf = (line: string | undefined): number | undefined => {
  const letter = CHOICE.exec(line ?? "")?.[1];
  return letter ? letter.toUpperCase().charCodeAt(0) - "A".charCodeAt(0) : undefined;
};

export function countAiken(text: string): number {
  const lines = linesOf(text);
  return lines.some((line) => placeOf(line) === 1) ? lines.filter((line) => ANSWER.test(line)).length : 0;
}

/** Whether the lines from `start` are the end of a wrapped choice: the same question goes on right after them. */
function wraps(lines: readonly string[], start: number): boolean {
  const next = lines.slice(start + 1, start + 10).find((line) => line === "" || ANSWER.test(line) || CHOICE.test(line));
  return next !== undefined && next !== "" && placeOf(next) !== 0;
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("//")) continue;
    const block = blocks.at(-1);
    if (block && REMARK.test(line)) {
      block.hasRemark = true;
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
      open.choices.push(CHOICE.exec(line)?.[2] ?? "");
    } else if (open && follows && open.choices.length === 0) open.text += ` ${line}`;
    else if (open && follows && wraps(lines, index)) open.choices.push(`${open.choices.pop()} ${line}`);
    else blocks.push({ line: index + 1, text: line, choices: [], answers: [] });
  }
  return blocks;
}

function questionIn({ text, answers, problem, ...block }: Block): Outcome {
  const [answer] = answers;
  if (block.choices.length === 0) return say.noLetters;
  if (problem) return problem;
  if (!answer) return say.noAnswerLine;
  if (new Set(answers).size > 1) return say.twoAnswerLines;
  if ([answer, ...block.choices].some((field) => field.length > MAX_FIELD_LENGTH)) return say.farTooLong;
  const choices = block.choices.map(oneLine);
  const { letter, text: spelt } = readingsOf(answer, choices);
  const right = letter ?? spelt;
  if (!right?.every((place) => choices[place])) return say.notAChoice(quoted(answer));
  return questionFrom({
    text: text.replace(NUMBERING, ""),
    choices: choices.map((choice, at) => ({ text: choice, right: right.includes(at) })),
    losses: block.hasRemark ? [loss.remark] : [],
  });
}

/** Moodle's Aiken format: a question, its lettered choices, and "ANSWER: B". */
export function entriesOfAiken(text: string): Entry[] {
  const blocks = blocksOf(linesOf(text));
  checkCount(blocks.length);
  return blocks.map((block) => ({ where: say.line(String(block.line)), outcome: questionIn(block) }));
}
