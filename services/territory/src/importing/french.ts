import { PHRASES } from "./french-phrases.ts";

const GAP = /(\{\}|\[\]|#)/;
const FILLERS: Readonly<Record<string, string>> = { "{}": "(.*?)", "[]": "(.+?)", "#": "(\\d[\\d,]*)" };
/** No message is this long, unless a file's own text fills it. */
const MAX_LENGTH = 600;

const PATTERNS = PHRASES.map(([english, french]) => {
  const parts = english.split(GAP);
  const source = parts.map((part) => FILLERS[part] ?? part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("");
  return { pattern: new RegExp(`^${source}$`), gaps: parts.filter((_, at) => at % 2 === 1), french };
});

function phrase(english: string): string | undefined {
  for (const { pattern, gaps, french } of PATTERNS) {
    const found = pattern.exec(english)?.slice(1);
    const fillers = found?.map((text, at) => {
      if (gaps[at] === "[]") return phrase(text);
      return gaps[at] === "#" ? text.replaceAll(",", "\u202f") : text;
    });
    if (!fillers || fillers.includes(undefined)) continue;
    const byGap = Map.groupBy(fillers, (_, at) => gaps[at]);
    return french.replace(new RegExp(GAP, "g"), (gap) => byGap.get(gap)?.shift() ?? "");
  }
  return undefined;
}

function line(english: string): string {
  if (english.length > MAX_LENGTH) return english;
  const [, where, why] = /^ {2}(.+?): (.+)$/.exec(english) ?? [];
  if (where && why) return `  ${line(where)} : ${line(why)}`;
  const sentence = english.endsWith(".") ? phrase(english.slice(0, -1)) : undefined;
  return sentence === undefined ? (phrase(english) ?? english) : `${sentence}.`;
}

/** A skipped item's place or reason, or why a file is unusable, for a reader of `language`. The rarest stay English. */
export function inReadersLanguage(message: string, language: string): string {
  return /^fr\b/i.test(language) ? message.split("\n").map(line).join("\n") : message;
}
