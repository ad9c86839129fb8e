import { isObject, oneLine } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { questionProblem } from "../rules/bank.ts";
import { plainText } from "../rules/text.ts";
import { decoderFor } from "./trivia-encodings.ts";

interface Fields {
  readonly type: string;
  readonly difficulty: string;
  readonly category: string;
  readonly question: string;
  readonly right: string;
  readonly wrong: readonly string[];
}

const DIFFICULTIES = new Map<string, Difficulty>([
  ["easy", Difficulty.EASY],
  ["hard", Difficulty.HARD],
]);
const TRUTHS = ["True", "False"];
const REFERS_TO_OTHERS = /^(all|none|both|neither) of the above\b/i;
/** Far longer than any text that could be kept, even encoded. */
const MAX_FIELD_LENGTH = 20_000;

/** People who write these files by hand leave the quotes off numbers, and off true and false. */
function asText(value: unknown): string | undefined {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" || Number.isFinite(value) ? String(value) : undefined;
}

function readFields(record: unknown): Fields | string {
  if (!isObject(record)) return "it is not an object with a question and answers";
  const values = new Map(
    Object.entries(record).map(([key, value]) => [key.toLowerCase().replace(/[\s_]/g, ""), value]),
  );
  const [type = "", difficulty = "", category = "", question, right] = [
    "type",
    "difficulty",
    "category",
    "question",
    "correctanswer",
  ].map((key) => asText(values.get(key)));
  if (question === undefined) return '"question" is missing, or is not text';
  if (right === undefined) return '"correct_answer" is missing, or is not text';
  const listed = values.get("incorrectanswers") ?? [];
  if (!Array.isArray(listed)) return '"incorrect_answers" is not a list';
  const wrong = listed.map(asText);
  if (!wrong.every((text) => text !== undefined)) return 'one of "incorrect_answers" is not text';
  if ([category, question, right, ...wrong].some((text) => text.length > MAX_FIELD_LENGTH)) return "it is far too long";
  return { type, difficulty, category, question, right, wrong };
}

function decodeFields({ type, difficulty, category, question, right, wrong }: Fields): Fields | string {
  const decode = decoderFor([type, difficulty], question, [category, right, ...wrong]);
  const read = (text: string): string => oneLine(decode(text));
  try {
    return {
      type: read(type).toLowerCase(),
      difficulty: read(difficulty).toLowerCase(),
      category: read(category),
      question: read(question),
      right: read(right),
      wrong: wrong.map(read),
    };
  } catch {
    return "its base64 or URL encoding is damaged";
  }
}

/** The order says nothing of which one is right, even where it is kept. */
function orderChoices(choices: readonly string[]): { ordered: string[]; keepOrder: boolean } {
  const sorted = choices.toSorted();
  if (sorted.join().toLowerCase() === "false,true") return { ordered: sorted.reverse(), keepOrder: true };
  const last = sorted.filter((choice) => REFERS_TO_OTHERS.test(choice));
  return { ordered: [...sorted.filter((choice) => !last.includes(choice)), ...last], keepOrder: last.length > 0 };
}

/** One record of Open Trivia JSON as a question, or else the reason why it is not one. */
export function readRecord(record: unknown): Question | string {
  const encoded = readFields(record);
  const fields = typeof encoded === "string" ? encoded : decodeFields(encoded);
  if (typeof fields === "string") return fields;
  const { type, difficulty, category, question: text, right } = fields;
  if (right === "") return "its right answer is blank";
  if (fields.wrong.includes(right)) return `"${right}" is listed as both right and wrong`;
  const isBareTruth = type === "boolean" && fields.wrong.length === 0 && TRUTHS.includes(right);
  const choices = isBareTruth ? TRUTHS : [...new Set([right, ...fields.wrong])].filter((choice) => choice !== "");
  const { ordered, keepOrder } = orderChoices(choices);
  const question: Question = {
    text: plainText(text),
    choices: ordered.map(plainText),
    correctChoices: [ordered.indexOf(right)],
    topic: category === "" ? undefined : plainText(category),
    difficulty: DIFFICULTIES.get(difficulty) ?? Difficulty.NORMAL,
    keepOrder,
  };
  return questionProblem(question) ?? question;
}
