import { isEmpty } from "../../../shared/questions/index.ts";
import type { Album } from "../../pictures/album.ts";
import { checkCount, type Entry } from "../bank.ts";
import { type Outcome, statementFrom, truthChoices } from "../draft.ts";
import { say } from "../phrases.ts";
import { truthIn } from "../readings.ts";
import { CLOZE_HEAD, choicePart, clozePart, GapList, type Part } from "./cloze.ts";
import type { Format } from "./formats.ts";
import { answersIn, piecesIn } from "./gift-answers.ts";
import { type Block, blocksOf } from "./gift-blocks.ts";
import { formatOf, writtenIn } from "./gift-text.ts";
import { choiceKey, choicesOf, type Graded, numberKey, typedKey } from "./keys.ts";
import {
  choiceQuestion,
  gapsQuestion,
  keyedQuestion,
  type MoodleStem,
  matchingQuestion,
  orderingQuestion,
} from "./kinds.ts";
import { LeftOut, outcomeOf } from "./left-out.ts";
import { isFarTooLong, Passages } from "./passages.ts";

const BLANK = "_____";
const REMARK = "####";
const TITLE = /^::(.*?)::/s;
const BRACES = /\{([^{}]*)\}/;

type Kind = "essay" | "cloze" | "number" | "ordering" | "choice" | "matching" | "truth" | "typed";

export function countGift(text: string): number {
  return (
    text.match(/\{\s{0,200}([=~#}]|>[\dA-Z_ ]{0,99}\n|\d*:[A-Z_]{2,20}:|(T|F|TRUE|FALSE|VRAI|FAUX)\s{0,9}[#}])|^::/gim)
      ?.length ?? 0
  );
}

/** Where the feedback for everyone starts. */
const remarkAt = (inside: string): number => (inside.includes(REMARK) ? inside.lastIndexOf(REMARK) : inside.length);

const truthOf = (body: string): boolean | undefined => truthIn((body.split("#")[0] ?? "").trim(), true);

/** In the order in which Moodle tells them apart. */
function kindOf(body: string): Kind {
  if (body === "") return "essay";
  if (CLOZE_HEAD.test(body)) return "cloze";
  if (body.startsWith("#")) return "number";
  if (/^>[\dA-Z_ ]*\n/.test(body)) return "ordering";
  if (body.includes("~")) return "choice";
  if (body.includes("=") && body.includes("->")) return "matching";
  return truthOf(body) === undefined ? "typed" : "truth";
}

/** After a ~ comes the feedback for any other number. */
function numbersIn(body: string, format: Format, passages: Passages): Graded[] {
  const [listed = "", other] = body.slice(1).split("~");
  const rest = answersIn(`~*${other?.replace(/^[^#]*/, "") ?? ""}`, format, passages);
  return [...answersIn(listed.trim(), format, passages), ...rest];
}

function typedIn(body: string, format: Format, passages: Passages): Graded[] {
  return answersIn(body, format, passages).map((answer) => ({
    ...answer,
    format: format === "plain" ? format : "auto",
  }));
}

function partIn(body: string, format: Format, passages: Passages): Part {
  switch (kindOf(body)) {
    case "cloze":
      return clozePart(body, (text) => writtenIn(text, format), passages);
    case "number":
      return numberKey(numbersIn(body, format, passages), "", passages).key;
    case "choice":
      return choicePart(choicesOf(answersIn(body, format, passages), false, passages), false, passages);
    case "truth":
      return choiceKey(truthChoices(truthOf(body) === true), true, passages);
    case "typed":
      return typedKey(typedIn(body, format, passages), false, passages);
    default:
      throw new LeftOut(body === "" ? say.essay : say.severalBraces);
  }
}

function singleQuestion(stem: MoodleStem, body: string, format: Format, passages: Passages): Outcome {
  const shown = (piece: string): MoodleStem["text"] => passages.text(writtenIn(piece, format));
  switch (kindOf(body)) {
    case "truth": {
      const [, wrong, right] = body.split("#").map((piece) => passages.feedback(writtenIn(piece, format)));
      return statementFrom({ ...stem, feedback: { ...stem.feedback, right, wrong } }, truthOf(body) === true);
    }
    case "choice": {
      const isMultiple = !/(^|\s)=/.test(body) && /~\s*%/.test(body);
      return choiceQuestion(
        { ...stem, ...choicesOf(answersIn(body, format, passages), isMultiple, passages) },
        passages,
      );
    }
    case "number": {
      const { key, otherwise } = numberKey(numbersIn(body, format, passages), "", passages);
      return keyedQuestion({ ...stem, feedback: { ...stem.feedback, wrong: otherwise } }, key);
    }
    case "matching": {
      const pairs = piecesIn(body, passages).map((piece) => /^=?(.*?)->(.*)$/s.exec(piece));
      if (pairs.includes(null)) return say.noArrow;
      const answerOf = (piece = ""): MoodleStem["text"] => passages.text(writtenIn(piece, "auto"));
      return matchingQuestion(
        stem,
        pairs.map((pair) => ({ prompt: shown(pair?.[1] ?? ""), answer: answerOf(pair?.[2]) })),
      );
    }
    case "ordering":
      return orderingQuestion(stem, body.split("\n").slice(1).map(shown));
    default:
      return keyedQuestion(stem, typedKey(typedIn(body, format, passages), false, passages));
  }
}

/** The text around the braces, and what is in them. Before a last pair with signs, pairs with none are part of the text. */
function partsOf(question: string): { around: string[]; insides: string[] } {
  const pieces = question.split(BRACES);
  const [around, insides] = [0, 1].map((parity) => pieces.filter((_, at) => at % 2 === parity)) as [string[], string[]];
  const isSigned = insides.map((inside) => /^\s*[=~#]/.test(inside) || /cloze|truth/.test(kindOf(inside.trim())));
  if (insides.length > 1 && isSigned.indexOf(true) === insides.length - 1 && around.at(-1)?.trim() === "") {
    return { around: [question.slice(0, question.lastIndexOf("{")), ""], insides: insides.slice(-1) };
  }
  const isEssay = insides.every((inside) => inside.trim() === "");
  const isUnclear = insides.length > 1 && isSigned.includes(false) && !isEssay;
  if (isUnclear || around.some((piece) => /[{}]/.test(piece))) throw new LeftOut(say.severalBraces);
  return { around, insides };
}

function questionIn({ lines, topic, braces }: Block, passages: Passages): Outcome {
  const whole = lines.join("\n");
  if (isFarTooLong(whole)) return say.farTooLong;
  if (braces !== "closed") return braces === "open" ? say.openBrace : say.noBraces;
  const { around, insides } = partsOf(whole.replace(TITLE, ""));
  const bodies = insides.map((inside) => inside.slice(0, remarkAt(inside)).trim());
  const [body] = bodies;
  if (!body) return body === undefined ? say.noBraces : say.essay;
  const [before = "", after = ""] = around;
  const format = formatOf(before) ?? "auto";
  const remarks = insides.map((inside) => inside.slice(remarkAt(inside) + REMARK.length));
  const general = passages.feedback(writtenIn(remarks.join("\n"), format));
  const stem = { topic, feedback: { general }, losses: passages.losses };

  if (bodies.length > 1 || kindOf(body) === "cloze") {
    const gaps = new GapList(passages);
    const marks = bodies.map((each) => gaps.add(partIn(each, format, passages), { format }));
    const text = passages.text(writtenIn(around.map((piece, at) => piece + (marks[at] ?? "")).join(""), format));
    return gapsQuestion({ ...stem, text }, gaps.keys);
  }
  const [start, end] = [before, after].map((piece) =>
    writtenIn(piece, format)
      .text.replace(/<[^<>]*>|&nbsp;/g, "")
      .trim(),
  );
  // A question that ends before its braces has no blank, whatever stop follows them.
  const hasBlank = /[\p{L}\p{N}]/u.test(end ?? "") || (end !== "" && !/[?.!:]$/.test(start ?? ""));
  const rest = hasBlank ? `${kindOf(body) === "truth" ? " " : BLANK}${after}` : end ? "" : after;
  const shown = passages.text(writtenIn(before + rest, format));
  const text = isEmpty(shown) ? passages.text(writtenIn(TITLE.exec(whole)?.[1] ?? "", "plain")) : shown;
  return singleQuestion({ ...stem, text }, body, format, passages);
}

/** Moodle's GIFT format, with the several pairs of braces and the embedded answers that people write in it. */
export function entriesOfGift(text: string, album: Album): Entry[] {
  const blocks = blocksOf(text);
  checkCount(blocks.length);
  return blocks.map((block) => ({
    where: say.line(String(block.line)),
    outcome: outcomeOf(() => questionIn(block, new Passages(album))),
  }));
}
