export interface GiftAnswer {
  readonly sign: string;
  readonly text: string;
  /** In percent. */
  readonly credit: number;
}

const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;

/**
 * Moodle starts an answer at every = and ~, so "~E=mc2" makes "mc2" right. Here a sign in the middle of an answer is
 * text, wherever the layout shows it.
 */
function split(body: string): string[] | undefined {
  const lines = body.split(/\n\s*(?=[=~])/);
  const isOneToALine = lines.length > 1 && !/\S[ \t]+[=~][^\s=]/.test(body.replace(/#.*/g, ""));
  if (isOneToALine) return lines;
  const spaced = body.split(/(?=~)|(?<=\s)(?==)/);
  const rights = spaced.filter((answer) => answer.startsWith("="));
  const isSpacedOut = rights.some((answer) => /^=\s/.test(answer));
  if (isSpacedOut && body.includes("~") && (rights.length > 1 || !/^[=~]\s/.test(body))) return undefined;
  const isPacked = rights.length === 0 && !/\s~|%\d/.test(body) && body.split("=").length === 2;
  return isPacked ? body.split(/(?=[=~])/) : spaced;
}

/** The choices between a question's braces, or the reason why it has none. */
export function answersIn(body: string): GiftAnswer[] | string {
  if (body === "") return "it is an essay question, which has no choices";
  if (body.startsWith("#")) return "it is a numerical question, which has no choices";
  const written = /^[=~]/.test(body) ? split(body) : [];
  if (!written) return "an = in it may start an answer or be part of one. Write \\= inside an answer";
  const answers = written.map((answer): GiftAnswer => {
    const [sign, rest] = [answer.charAt(0), answer.slice(1)];
    const weight = WEIGHT.exec(rest)?.[1]?.replace(",", ".");
    const [text = ""] = rest.replace(WEIGHT, "").split("#");
    return { sign, text, credit: Number(weight ?? (sign === "=" ? 100 : 0)) };
  });
  if (answers.some(({ sign }) => sign === "~")) return answers;
  if (answers.length === 0 && body.includes("~")) return "its first answer begins with neither = nor ~";
  return body.includes("->")
    ? "it is a matching question, which has no single answer"
    : "it is a short-answer question, which has no wrong choices";
}
