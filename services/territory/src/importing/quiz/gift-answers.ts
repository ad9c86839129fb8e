import type { Phrase } from "@orrery/rules";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";

export interface GiftAnswer {
  readonly text: string;
  /** In percent. */
  readonly credit: number;
}

const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;

function answerIn(written: string): GiftAnswer {
  const rest = written.replace(/^[=~]/, "");
  const weight = WEIGHT.exec(rest)?.[1]?.replace(",", ".");
  const [text = ""] = rest.replace(WEIGHT, "").split("#");
  return { text: text.trim(), credit: Number(weight ?? (written.startsWith("=") ? 100 : 0)) };
}

/** The choices between a question's braces, or the reason why it has none. */
export function answersIn(body: string): GiftAnswer[] | Phrase {
  if (body === "") return say.essay;
  if (body.startsWith("#")) return say.numerical;
  if (!body.includes("~")) {
    return body.includes("=") && body.includes("->") ? say.matching : say.shortAnswer;
  }
  // As in Moodle, each = and ~ starts an answer, wherever it stands, and what comes before the first is a wrong one.
  const answers = body.split(/(?=[=~])/).map(answerIn);
  const isRightToo = ({ text }: GiftAnswer): boolean =>
    answers.some((other) => other.credit > 0 && other.text === text);
  const wasCut = body.split("=").length > 2 && answers.some((answer) => answer.credit <= 0 && isRightToo(answer));
  return wasCut ? say.bareEquals : answers;
}

/** Beside a fully right answer, one that earns part of the credit is wrong. */
export function isRight({ credit }: GiftAnswer, answers: readonly GiftAnswer[]): boolean {
  return credit >= 100 || (credit > 0 && answers.every((other) => other.credit < 100));
}

/** `written` is all that stands between the braces. */
export function lossesIn(written: string, answers: readonly GiftAnswer[]): Phrase[] {
  const part = answers.find(({ credit }) => credit > 0 && credit < 100);
  return [
    ...(written.includes("#") ? [loss.feedback] : []),
    ...(answers.filter(({ credit }) => credit === 100).length > 1 && /=.*=/s.test(written) ? [loss.severalEquals] : []),
    ...(part ? [isRight(part, answers) ? loss.partCountsRight : loss.partCountsWrong] : []),
  ];
}
