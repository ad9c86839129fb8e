import { isPhrase } from "@orrery/rules";
import { checkCount, type Entry } from "./bank.ts";
import { MAX_FIELD_LENGTH, type Outcome, questionFrom, statementFrom } from "./draft.ts";
import { answersIn, isRight, lossesIn } from "./gift-answers.ts";
import { formatOf, hasMedia, hideEscapes, shownText } from "./gift-text.ts";
import { say } from "./phrases.ts";
import { truthIn } from "./readings.ts";

const GAP = "_____";
const CATEGORY = /^\$CATEGORY\s*:(.*)/i;
const NO_TOPIC = /^(\$\w+\$|top|default for .*|défaut pour .*|)$/i;
const TITLE = /^::(.*?)::/s;

interface Block {
  readonly line: number;
  readonly topic: string | undefined;
  readonly lines: string[];
  opened: boolean;
  closed: boolean;
}

export function countGift(text: string): number {
  return text.match(/\{\s{0,200}([=~#}]|(T|F|TRUE|FALSE|VRAI|FAUX)\s{0,9}[#}])/gi)?.length ?? 0;
}

function topicIn(path: string): string | undefined {
  const last =
    path
      .trim()
      .split(/(?<!\/)\/(?!\/)/)
      .at(-1) ?? "";
  return NO_TOPIC.test(last.trim()) ? undefined : last.replaceAll("//", "/");
}

/** Blank lines part the questions, but people leave them out, and put others in. */
function continues(block: Block, lines: readonly string[], index: number, afterBlank: boolean): boolean {
  const line = lines[index] ?? "";
  if (line.startsWith("::")) return false;
  if (block.closed) {
    const next = lines.slice(index, index + 10).find((each) => each === "" || each.includes("{"));
    return !afterBlank && !next;
  }
  if (!afterBlank) return !(block.opened && line.includes("{"));
  if (block.opened) return /^[=~#}]/.test(line);
  return line.startsWith("{") || (block.lines.length === 1 && /^::.*::$/.test(block.lines[0] ?? ""));
}

function blocksOf(text: string): Block[] {
  const lines = hideEscapes(text)
    .split("\n")
    .map((line) => line.trim());
  const blocks: Block[] = [];
  let topic: string | undefined;
  let afterBlank = true;
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("//")) continue;
    const category = CATEGORY.exec(line)?.[1];
    if (category !== undefined) topic = topicIn(shownText(category, "plain"));
    else if (line !== "") {
      const last = blocks.at(-1);
      const block: Block =
        last && continues(last, lines, index, afterBlank)
          ? last
          : { line: index + 1, topic, lines: [], opened: false, closed: false };
      if (block !== last) blocks.push(block);
      block.lines.push(line);
      block.opened ||= line.includes("{");
      block.closed ||= block.opened && line.includes("}");
    }
    afterBlank = line === "" || category !== undefined;
  }
  return blocks;
}

function questionIn({ lines, topic, opened, closed }: Block): Outcome {
  const written = lines.join("\n");
  if (written.length > MAX_FIELD_LENGTH) return written.includes("<img") ? say.needsMedia : say.farTooLong;
  if (!opened) return say.noBraces;
  if (!closed) return say.openBrace;
  const [before = "", inside = "", after = "", ...more] = written.replace(TITLE, "").split(/[{}]/);
  if (more.length > 0) return say.severalBraces;
  const format = formatOf(before);
  const [start, end] = [shownText(before, format), shownText(after, format)];
  // A question that ends before its braces has no gap, whatever stop follows them.
  const hasGap = /[\p{L}\p{N}]/u.test(end) || (end.trim() !== "" && !/[?.!:]\s*$/.test(start));
  const text = (hasGap ? `${start}${GAP}${end}` : start).trim() || shownText(TITLE.exec(written)?.[1] ?? "", "plain");
  const body = inside.replace(/####(?!.*####).*/s, "").trim();
  const truth = body.includes("~") ? undefined : truthIn((body.split("#")[0] ?? "").trim(), true);
  const answers = truth === undefined ? answersIn(body) : [];
  if (isPhrase(answers)) return answers;
  if ([before, after, ...answers.map((answer) => answer.text)].some((part) => hasMedia(part, format)))
    return say.needsMedia;
  const losses = lossesIn(inside, answers);
  if (truth !== undefined)
    return statementFrom({ text: `${start} ${hasGap ? end : ""}`.trim() || text, topic, losses }, truth);
  const choices = answers.map((answer) => ({ text: shownText(answer.text, format), right: isRight(answer, answers) }));
  return questionFrom({ text, choices, topic, losses });
}

/** Moodle's GIFT format. Its choice, missing-word and true-or-false questions can be played. */
export function entriesOfGift(text: string): Entry[] {
  const blocks = blocksOf(text);
  checkCount(blocks.length);
  return blocks.map((block) => ({ where: say.line(String(block.line)), outcome: questionIn(block) }));
}
