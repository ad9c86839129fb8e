import { folded } from "@orrery/files";
import type { Text } from "@orrery/protocol/territory/v1/content";

const TRUTH_PAIRS = [
  ["true", "false"],
  ["vrai", "faux"],
];
const SUMS_UP = [
  /^(all|none|both|neither|any) (of )?(the above|the previous|these|those|them)\b|^(all|none|both|neither)\.?$/,
  /^(toutes?|tous|aucune?) (les |ces |des |de ces )?(reponses?|propositions?|choix)\b|^(les deux|aucune? des deux)\.?$/,
];
const NAMES_OTHERS = /^(both |answers |reponses |les reponses )?[a-h](, ?[a-h])*,? (and|or|et|ou|&) [a-h]\b/;
const LABELLED = /^\(?[a-h][).] /i;

type Worded = { readonly text: Text };

const sumsUp = ({ text }: Worded): boolean => SUMS_UP.some((pattern) => pattern.test(folded(text.original)));

/** The order to store choices in, and whether play must keep it. `unordered` ones get an order that tells nothing. */
export function arranged<Choice extends Worded>(
  choices: Choice[],
  unordered: boolean,
): { ordered: Choice[]; keepOrder: boolean } {
  const words = choices.map(({ text }) => folded(text.original));
  const pair = TRUTH_PAIRS.find((truths) => words.length === 2 && truths.every((truth) => words.includes(truth)));
  if (pair) return { ordered: words[0] === pair[0] ? choices : choices.toReversed(), keepOrder: true };
  const keepOrder =
    choices.some(sumsUp) || words.some((word) => NAMES_OTHERS.test(word)) || words.every((word) => LABELLED.test(word));
  if (!unordered) return { ordered: choices, keepOrder };
  const sorted = choices.toSorted((one, other) => (one.text.original < other.text.original ? -1 : 1));
  return { ordered: [...sorted.filter((choice) => !sumsUp(choice)), ...sorted.filter(sumsUp)], keepOrder };
}
