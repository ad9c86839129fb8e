import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PinnedQuestion } from "@orrery/protocol/territory/v1/journey_events";
import type { Random } from "@orrery/rules";
import { paceOf, rightPlaces, shuffledOrder } from "../shared/questions/index.ts";
import { identityOf } from "./identity.ts";
import type { Card } from "./syllabus.ts";

const FEWEST_CHOICES_FOR_CODEX = 3;

function removedByCodex({ choices, correctChoices }: Question, random: Random): number | undefined {
  const wrong = [...choices.keys()].filter((choice) => !correctChoices.includes(choice));
  const hasWrong = correctChoices.length > 0 && wrong.length > 0;
  return hasWrong && choices.length >= FEWEST_CHOICES_FOR_CODEX ? random.pick(wrong) : undefined;
}

/** With one `shuffle`, a question looks the same in whichever quiz it comes, so a ticket lists it once. */
export function pinQuestion(
  { index, question }: Card,
  { codex, shuffle }: { codex: boolean; shuffle: Random },
): PinnedQuestion {
  const random = shuffle.fork(index);
  const order = shuffledOrder(question, random, codex ? removedByCodex(question, random) : undefined);
  const correctChoices = rightPlaces(question, order);
  return { index, order, correctChoices, identity: identityOf(question), ...paceOf(question) };
}
