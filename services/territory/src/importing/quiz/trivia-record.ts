import { isObject, oneLine } from "@orrery/files";
import { isPhrase, type Phrase } from "@orrery/rules";
import { MAX_FIELD_LENGTH, type Outcome, questionFrom } from "./draft.ts";
import { say } from "./phrases.ts";
import { decoderFor } from "./trivia-encodings.ts";

interface Fields {
  readonly type: string;
  readonly difficulty: string;
  readonly category: string;
  readonly question: string;
  readonly right: string;
  readonly wrong: readonly string[];
}

const TRUTHS = ["True", "False"];
const TEXTS = ["type", "difficulty", "category", "question", "correctanswer"];
const WRONG = "incorrectanswers";

const plainKey = (key: string): string => key.toLowerCase().replace(/[\s_]/g, "");

export function isRecordField(key: string): boolean {
  return [...TEXTS, WRONG].includes(plainKey(key));
}

/** People who write these files by hand leave the quotes off numbers, and off true and false. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" || Number.isFinite(value) ? String(value) : undefined;
}

function readFields(record: unknown): Fields | Phrase {
  if (!isObject(record)) return say.notARecord;
  const values = new Map(Object.entries(record).map(([key, value]) => [plainKey(key), value]));
  const [type = "", difficulty = "", category = "", question, right] = TEXTS.map((key) => asText(values.get(key)));
  if (question === undefined) return say.missingField("question");
  if (right === undefined) return say.missingField("correct_answer");
  const listed = values.get(WRONG) ?? [];
  if (!Array.isArray(listed)) return say.notAList("incorrect_answers");
  const wrong = listed.map(asText);
  if (!wrong.every((text) => text !== undefined)) return say.itemNotText("incorrect_answers");
  if ([category, question, right, ...wrong].some((text) => text.length > MAX_FIELD_LENGTH)) return say.farTooLong;
  return { type, difficulty, category, question, right, wrong };
}

function decodeFields({ type, difficulty, category, question, right, wrong }: Fields): Fields | Phrase {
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
    return say.damagedEncoding;
  }
}

/** One record of Open Trivia JSON as a question, or else the reason why it is not one. */
export function readRecord(record: unknown): Outcome {
  const encoded = readFields(record);
  const fields = isPhrase(encoded) ? encoded : decodeFields(encoded);
  if (isPhrase(fields)) return fields;
  const { type, difficulty, category: topic, question: text, right } = fields;
  const isBareTruth = type === "boolean" && fields.wrong.length === 0 && TRUTHS.includes(right);
  const wrong = isBareTruth ? TRUTHS.filter((truth) => truth !== right) : fields.wrong;
  const choices = [right, ...wrong].map((choice, at) => ({ text: choice, right: at === 0 }));
  return questionFrom({ text, choices, unordered: true, topic, difficulty });
}
