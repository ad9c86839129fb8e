import type { Question } from "@orrery/protocol/territory/v1/content";
import { keyTexts } from "../shared/questions/index.ts";
import { fingerprintOf, identityOf, questionKey, succeeding } from "./identity.ts";
import { areAlike, followChoices, wordsOf } from "./likeness.ts";

/** Past this many questions with one text or one set of choices, comparing each pair would hold the service up. */
const MAX_RIVALS = 300;

const textKey = ({ text }: Question): string => wordsOf(text?.original).join("");
const choicesKey = (question: Question): string => questionKey({ ...question, text: undefined });

/** A wrong guess would overwrite a question, so likeness needs two of three signs beside it. */
function isCorrection(earlier: Question, later: Question, signs: { isExpected: boolean; isTelling: boolean }): boolean {
  const picture = earlier.text?.picture?.hash;
  if (picture && picture !== later.text?.picture?.hash) return false;
  if (earlier.correctChoices.length === 0 || later.correctChoices.length === 0) {
    const isSameKind = earlier.kind?.$case === later.kind?.$case;
    return isSameKind && signs.isExpected && keyTexts(earlier).some((answer) => keyTexts(later).includes(answer));
  }
  const places = followChoices(earlier, later);
  const followed = places.filter((place) => place !== undefined).length;
  if (followed < Math.max(2, earlier.choices.length - 1, later.choices.length - 1)) return false;
  const keepsAnswer = earlier.correctChoices.some((at) => later.correctChoices.includes(places[at] ?? -1));
  const untouched = earlier.choices.filter(({ original }) => later.choices.some((each) => each.original === original));
  const hasOwnChoices = signs.isTelling && followed > 2 && untouched.length >= places.length - 1;
  return [signs.isExpected, keepsAnswer, hasOwnChoices].filter(Boolean).length >= 2;
}

/**
 * Which of `leaving` each of `arriving` is a corrected copy of, where that can be told. `bank` holds those leaving, and
 * `isExpected` says that the arrivals take their place, as when a file is imported again.
 */
export function corrections(
  bank: readonly Question[],
  leaving: readonly Question[],
  arriving: readonly Question[],
  isExpected: boolean,
): Map<Question, Question> {
  if (leaving.length === 0 || arriving.length === 0) return new Map();
  const words = new Map([...leaving, ...arriving].map((question) => [question, wordsOf(question.text?.original)]));
  const [byIdentity, byKey] = [Map.groupBy(leaving, identityOf), Map.groupBy(leaving, questionKey)];
  const [byText, byChoices] = [Map.groupBy(leaving, textKey), Map.groupBy(leaving, choicesKey)];
  const sharers = Map.groupBy(bank, choicesKey);
  const pairs = arriving.flatMap((later) => {
    const [known] = byKey.get(questionKey(later)) ?? byIdentity.get(fingerprintOf(later)) ?? [];
    if (known) return { later, earlier: known };
    const rivals = [byText.get(textKey(later)) ?? [], byChoices.get(choicesKey(later)) ?? []];
    const [earlier, other] = [...new Set(rivals.filter(({ length }) => length <= MAX_RIVALS).flat())].filter(
      (each) =>
        areAlike(words.get(each) ?? [], words.get(later) ?? []) &&
        isCorrection(each, later, { isExpected, isTelling: sharers.get(choicesKey(each))?.length === 1 }),
    );
    return earlier && !other ? { later, earlier } : [];
  });
  const undisputed = [...Map.groupBy(pairs, ({ earlier }) => earlier).values()].filter(({ length }) => length === 1);
  return new Map(undisputed.flat().map(({ later, earlier }) => [later, earlier]));
}

/** A question that was removed from a draft and brought in again, corrected or not, is the one that players know. */
export function inheritIdentities(published: readonly Question[], drafted: readonly Question[]): Question[] {
  const absentFrom = (others: readonly Question[]): ((question: Question) => boolean) => {
    const identities = new Set(others.map(identityOf));
    return (question) => !identities.has(identityOf(question));
  };
  const found = corrections(
    published,
    published.filter(absentFrom(drafted)),
    drafted.filter(absentFrom(published)),
    true,
  );
  return drafted.map((question) => {
    const earlier = found.get(question);
    return earlier ? succeeding(earlier, question) : question;
  });
}
