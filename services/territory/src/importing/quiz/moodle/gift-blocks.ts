import { CLOZE_HEAD } from "./cloze.ts";
import { hideEscapes, writtenIn } from "./gift-text.ts";
import { topicIn } from "./kinds.ts";

const CATEGORY = /^\$CATEGORY\s*:(.*)/i;

/** The lines of one question, with its escapes hidden. */
export interface Block {
  readonly line: number;
  readonly topic: string | undefined;
  readonly lines: string[];
  /** Where its last brace has left it. */
  braces: "none" | "open" | "closed";
  /** It has a title, a format or an embedded answer, so it may have gaps on several lines. */
  isPassage: boolean;
}

/** Blank lines part the questions, but people leave them out, and put others in. */
function continues(block: Block, lines: readonly string[], index: number, afterBlank: boolean): boolean {
  const line = lines[index] ?? "";
  if (line.startsWith("::")) return false;
  if (block.braces === "closed") {
    if (afterBlank || block.isPassage) return !afterBlank && !line.startsWith("[html]");
    return !lines.slice(index, index + 10).find((each) => each === "" || each.includes("{"));
  }
  if (block.braces === "open") return afterBlank ? /^[=~#}]/.test(line) : !/^[^}]*\{/.test(line);
  return !afterBlank || line.startsWith("{") || (block.lines.length === 1 && /^::.*::$/.test(block.lines[0] ?? ""));
}

export function blocksOf(text: string): Block[] {
  const lines = text.split("\n").map((line) => hideEscapes(line.trim()));
  const blocks: Block[] = [];
  let topic: string | undefined;
  let afterBlank = true;
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("//")) continue;
    const category = CATEGORY.exec(line)?.[1];
    if (category !== undefined) topic = topicIn(writtenIn(category, "plain").text);
    else if (line !== "") {
      const last = blocks.at(-1);
      const block: Block =
        last && continues(last, lines, index, afterBlank)
          ? last
          : { line: index + 1, topic, lines: [], braces: "none", isPassage: /^(::|\[html\])/.test(line) };
      if (block !== last) blocks.push(block);
      block.lines.push(line);
      const [opened, closed] = [line.lastIndexOf("{"), line.lastIndexOf("}")];
      if (opened > closed) block.braces = "open";
      else if (opened >= 0 || (closed >= 0 && block.braces === "open")) block.braces = "closed";
      block.isPassage ||= opened >= 0 && CLOZE_HEAD.test(line.slice(opened + 1));
    }
    afterBlank = line === "" || category !== undefined;
  }
  return blocks;
}
