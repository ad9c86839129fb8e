import type { Question } from "@orrery/protocol/territory/v1/content";
import type { Response, ResponsePart } from "@orrery/protocol/territory/v1/response";
import { type Refused, refuse } from "@orrery/rules";
import { keyAt, keysOf, type Order, orderAt } from "../shared/questions/index.ts";
import { MAX_TYPED_CHARACTERS } from "./limits.ts";
import { count } from "./text.ts";

/** In places among the choices shown. With neither field, time ran out. */
export interface Given {
  readonly choice?: number | undefined;
  readonly response?: Response | undefined;
}

/** One choice can be sent in either field. */
export function choiceOf({ choice, response }: Given): number | undefined {
  return choice ?? (response?.parts.length === 1 ? response.parts[0]?.choice : undefined);
}

function responseProblem(question: Question, order: Order, parts: readonly ResponsePart[]): string | undefined {
  const keys = keysOf(question);
  const kind = question.kind?.$case;
  if (kind === "selectAll") {
    const isTicks =
      parts.length > 0 && parts.length <= order.length && parts.every(({ choice }) => choice !== undefined);
    if (!isTicks) return "It must have a part for each choice that is ticked.";
  } else if (parts.length !== keys.length) return `It must have ${count(keys.length, "part")}.`;
  for (const [at, { choice, text }] of parts.entries()) {
    const isChosen = keyAt(keys, question, at)?.$case === "choice";
    const { length } = orderAt(question, order, at);
    if (isChosen && (text !== undefined || (choice ?? 0) >= length)) {
      return `Part ${at + 1} must be a choice from 0 to ${length - 1}.`;
    }
    if (!isChosen && (choice !== undefined || (text?.length ?? 0) > MAX_TYPED_CHARACTERS)) {
      return `Part ${at + 1} must be a text of at most ${MAX_TYPED_CHARACTERS} characters.`;
    }
  }
  const chosen = parts.flatMap(({ choice }) => choice ?? []);
  const isRepeated = (kind === "selectAll" || kind === "ordering") && new Set(chosen).size < chosen.length;
  return isRepeated ? "It names a choice twice." : undefined;
}

/** Why this is no answer to the question, right or wrong. It follows only from what the player was shown. */
export function misfit(question: Question | undefined, order: Order, given: Given): Refused | undefined {
  if (!question?.kind) {
    if (order[choiceOf(given) ?? -1] !== undefined) return undefined;
    return refuse("invalid_choice", `The choice must be a number from 0 to ${order.length - 1}.`);
  }
  const problem = given.response ? responseProblem(question, order, given.response.parts) : "It takes a `response`.";
  return problem ? refuse("invalid_response", `That is no answer to this question. ${problem}`) : undefined;
}

/** As an event keeps it. */
export function withoutTexts({ parts, language }: Response): Response {
  return { parts: parts.map(({ text: _, ...part }) => part), language };
}
