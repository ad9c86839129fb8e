import { GoalKind } from "@orrery/protocol/territory/v1/assignment";
import { defineMessages, formatNumber, plural } from "#kit";

export const goalAmounts = defineMessages({
  en: {
    [GoalKind.UNSPECIFIED]: (count: number) => formatNumber(count),
    [GoalKind.QUESTIONS]: (count: number) => plural(count, "question"),
    [GoalKind.RIGHT_ANSWERS]: (count: number) => plural(count, "right answer"),
    [GoalKind.CELLS]: (count: number) => plural(count, "cell"),
  },
  fr: {
    [GoalKind.UNSPECIFIED]: (count) => formatNumber(count),
    [GoalKind.QUESTIONS]: (count) => plural(count, "question"),
    [GoalKind.RIGHT_ANSWERS]: (count) => plural(count, "bonne réponse", "bonnes réponses"),
    [GoalKind.CELLS]: (count) => plural(count, "case"),
  },
});

type Amount = (count: number) => string;

const t = defineMessages({
  en: { of: (done: number, goal: number, amount: Amount) => `${formatNumber(done)} of ${amount(goal)}` },
  fr: { of: (done, goal, amount) => `${amount(done)} sur ${formatNumber(goal)}` },
});

export interface Standing {
  readonly goalKind: GoalKind;
  readonly goal: number;
  readonly done: number;
}

/** As in "14 of 20 questions". */
export const standingText = ({ goalKind, goal, done }: Standing): string => t.of(done, goal, goalAmounts[goalKind]);
