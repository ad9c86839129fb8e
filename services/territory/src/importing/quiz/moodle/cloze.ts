import { plainText } from "../../../rules/text.ts";
import { gapMark, type Key } from "../../../shared/questions/index.ts";
import type { DraftChoice } from "../draft.ts";
import { say } from "../phrases.ts";
import { choiceKey, choicesOf, type Graded, numberKey, typedKey } from "./keys.ts";
import { LeftOut } from "./left-out.ts";
import type { Passages, Written } from "./passages.ts";

/** What one pair of braces asks: a key, or choices of which all the right ones are to be ticked. */
export type Part = Key | { readonly $case: "ticks"; readonly value: readonly DraftChoice[] };

const TYPES = {
  number: /^(NUMERICAL|NM)$/,
  typed: /^(SHORTANSWER(_C)?|SAC?|MWC?)$/,
  choice: /^(MULTICHOICE(_[VH]|_[VH]?S)?|MC[VH]?S?)$/,
  ticks: /^(MULTIRESPONSE(_H|_H?S)?|MRH?S?)$/,
};

/** How what stands between a gap's braces begins, as in `1:MC:`. */
export const CLOZE_HEAD = /^\s*\d*:([A-Z_]{2,20}):/;
export const CLOZE_GAP = /\{(\d*:[A-Z_]{2,20}:(?:[^\\}]|\\.){0,20000})\}/gs;

function alternativesIn(body: string, written: (text: string) => Written): Graded[] {
  const unescaped = (text: string): Written => written(text.replace(/\\([}#~/"])/g, "$1").trim());
  return body
    .split(/(?<!\\)~/)
    .filter((each) => each.trim() !== "")
    .map((each) => {
      const [, sign, weight, rest = ""] = /^\s*(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?(.*)$/s.exec(each) ?? [];
      const cut = rest.search(/(?<!\\|&|&amp;)#/);
      // An = that stands alone is the sign itself, among < and >.
      if (sign && (cut === 0 || rest.trim() === "")) return { ...unescaped("="), credit: 0 };
      const credit = sign ? 100 : Number(weight?.replace(",", ".") ?? 0);
      if (cut < 0) return { ...unescaped(rest), credit };
      return { ...unescaped(rest.slice(0, cut)), credit, feedback: unescaped(rest.slice(cut + 1)) };
    });
}

/** One of Moodle's embedded answers, from what stands between its braces. */
export function clozePart(inside: string, written: (text: string) => Written, passages: Passages): Part {
  const [head = "", type = ""] = CLOZE_HEAD.exec(inside) ?? [];
  const answers = alternativesIn(inside.slice(head.length), written);
  // What is typed is never markup, though an editor writes its < as an entity.
  const typed = answers.map((answer) =>
    /<\/|<br/.test(answer.text) ? answer : { ...answer, format: "auto" as const },
  );
  if (TYPES.number.test(type)) return numberKey(typed, "", passages).key;
  if (TYPES.typed.test(type)) return typedKey(typed, type.endsWith("C"), passages);
  if (TYPES.ticks.test(type)) {
    const shares = answers.map((answer) => ({ ...answer, credit: answer.credit > 0 ? 100 : 0 }));
    return { $case: "ticks", value: choicesOf(shares, true, passages).choices };
  }
  if (!TYPES.choice.test(type)) throw new LeftOut(say.otherGap(type));
  return choicePart(choicesOf(answers, false, passages), !type.endsWith("S"), passages);
}

export function choicePart(
  { choices, needsAll }: { choices: readonly DraftChoice[]; needsAll: boolean },
  keepsOrder: boolean,
  passages: Passages,
): Part {
  return needsAll ? { $case: "ticks", value: choices } : choiceKey(choices, keepsOrder, passages);
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Numbers the gaps of a text. Choices to tick become a gap each, that asks yes or no. */
export class GapList {
  readonly keys: Key[] = [];
  readonly #passages: Passages;

  constructor(passages: Passages) {
    this.#passages = passages;
  }

  /** Gives what stands for the part in a text of that format. */
  add(part: Part, { format }: Pick<Written, "format">): string {
    if (part.$case !== "ticks") return gapMark(this.keys.push(part) - 1);
    if (!part.value.some(({ right }) => right)) throw new LeftOut(say.noFullCredit);
    const lines = part.value.map(({ text, right }) => {
      const { original, picture } = typeof text === "string" ? plainText(text) : text;
      if (picture) throw new LeftOut(say.needsMedia);
      const signs = [
        { text: "✓", right },
        { text: "✗", right: !right },
      ];
      const mark = this.add(choiceKey(signs, true, this.#passages), { format });
      return `${mark} ${format === "plain" ? original : escaped(original)}`;
    });
    return ["", ...lines, ""].join(format === "html" ? "<br>" : "\n");
  }
}
