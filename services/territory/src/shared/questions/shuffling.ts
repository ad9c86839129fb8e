import type { Question } from "@orrery/protocol/territory/v1/content";
import type { Random } from "@orrery/rules";
import { keysOf } from "./keys.ts";
import type { Order } from "./showing.ts";

/** The order in which to show a question's choices, less one that is `removed`. */
export function shuffledOrder(question: Question, random: Random, removed?: number): number[] {
  const kind = question.kind?.$case;
  if (kind === "gaps") {
    return keysOf(question).flatMap(({ $case, value }) => {
      if ($case !== "choice") return [];
      return value.keepOrder ? [...value.choices.keys()] : random.shuffled([...value.choices.keys()]);
    });
  }
  const left = [...question.choices.keys()].filter((choice) => choice !== removed);
  // Every order is as likely, the right one too: ruling it out would tell something of the key.
  return question.keepOrder && kind !== "matching" && kind !== "ordering" ? left : random.shuffled(left);
}

export function rightPlaces({ correctChoices }: Question, order: Order): number[] {
  return order.flatMap((choice, at) => (correctChoices.includes(choice) ? at : []));
}
