import { childrenOf, childText, type XmlElement } from "@orrery/files/xml";
import type { Outcome } from "../draft.ts";
import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import { evaluated } from "./arithmetic.ts";
import { isAnything, numberIn } from "./keys.ts";
import { LeftOut } from "./left-out.ts";
import type { XmlQuestion } from "./xml-question.ts";
import { choice, numberQuestion } from "./xml-types.ts";

const NOMINAL_TOLERANCE = "2";
const SIGNIFICANT_FIGURES = "2";
const NAME = /\{([^{}]{1,80})\}/g;
const FORMULA = /\{=((?:[^{}]|\{[^{}]*\}){1,500})\}/g;

/** A question whose numbers Moodle draws from a list is asked with the first of them. */
class FirstVariant {
  readonly #values = new Map<string, number>();

  constructor({ element, passages }: XmlQuestion) {
    for (const definition of childrenOf(childrenOf(element, "dataset_definitions")[0], "dataset_definition")) {
      const items = childrenOf(childrenOf(definition, "dataset_items")[0], "dataset_item");
      const first = items.find((item) => childText(item, "number") === "1");
      if (!first) throw new LeftOut(say.noValues);
      this.#values.set(childText(definition, "name", "text"), numberIn(childText(first, "value")));
    }
    if (this.#values.size === 0) throw new LeftOut(say.noValues);
    passages.fill = (text) => this.filled(text, String);
    passages.losses.push(loss.firstVariant);
  }

  worked(formula: string): number {
    return evaluated(this.#withValues(formula, (value) => `(${value})`));
  }

  filled(text: string, write: (result: number) => string): string {
    return this.#withValues(
      text.replace(FORMULA, (_, formula) => write(this.worked(formula))),
      String,
    );
  }

  #withValues(text: string, write: (value: number) => string): string {
    return text.replace(NAME, (whole, name) =>
      this.#values.has(name) ? write(this.#values.get(name) as number) : whole,
    );
  }
}

export function calculated(question: XmlQuestion): Outcome {
  const variant = new FirstVariant(question);
  const answers = question.answers(true).map(({ element, ...answer }) => {
    if (isAnything(answer)) return answer;
    const [value, tolerance] = [variant.worked(answer.text), numberIn(childText(element, "tolerance") || "0")];
    const margin = childText(element, "tolerancetype") === NOMINAL_TOLERANCE ? tolerance : Math.abs(value) * tolerance;
    return { ...answer, text: `${value}:${Number(margin.toPrecision(12))}` };
  });
  return numberQuestion(question, answers);
}

/** All choices get the digits that the file asks for, so that a round number does not stand out. */
function rounded(result: number, answer: XmlElement): string {
  const digits = Math.min(12, Math.abs(Number.parseInt(childText(answer, "correctanswerlength") || "2", 10)) || 0);
  const isFigures = childText(answer, "correctanswerformat") === SIGNIFICANT_FIGURES;
  return isFigures ? String(Number(result.toPrecision(Math.max(1, digits)))) : result.toFixed(digits);
}

export function calculatedChoice(question: XmlQuestion): Outcome {
  const variant = new FirstVariant(question);
  const answers = question
    .answers()
    .map((answer) => ({ ...answer, text: variant.filled(answer.text, (result) => rounded(result, answer.element)) }));
  return choice(question, question.flag("single") === false, answers);
}
