import { Action, type Offer, type Power } from "@orrery/protocol/deduction/v1/play";

export type Field = "power" | "target" | "district" | "pseudo" | "camp" | "motion" | "lynch";

/** Every power is asked for one value at a time, so that all of them fit one and the same prompt. */
export interface Question {
  readonly key: string;
  /** The offers that exclude each other share a group, and give one action at most. */
  readonly group: number;
  readonly offer: Offer;
  readonly field: Field;
  /** Its place among its power's own questions. */
  readonly index: number;
  readonly options: readonly string[];
  /** Undefined until it has a legal one. */
  readonly answer: string | undefined;
}

/** By a question's key. */
export type Answers = Readonly<Record<string, string>>;

const powerKey = (group: number): string => `group.${group}`;
const fieldKey = (power: Power, field: Field, place = 0): string => `${power}.${field}.${place}`;

function groupsOf(offers: readonly Offer[]): Offer[][] {
  const groups: Offer[][] = [];
  for (const offer of offers) {
    const rivals = groups.find(([first]) => first?.excludes.includes(offer.power));
    if (rivals) rivals.push(offer);
    else groups.push([offer]);
  }
  return groups;
}

export function questionsFor(offers: readonly Offer[], answers: Answers): Question[] {
  return groupsOf(offers).flatMap((rivals, group) => {
    const offer = rivals.find(({ power }) => power === answers[powerKey(group)]) ?? (rivals[0] as Offer);
    const own = questionsOfOffer(offer, group, answers);
    if (rivals.length === 1 && own.length > 0) return own;
    const options = rivals.map(({ power }) => power);
    const key = powerKey(group);
    return [{ key, group, offer, field: "power" as const, index: 0, options, answer: answers[key] }, ...own];
  });
}

function questionsOfOffer(offer: Offer, group: number, answers: Answers): Question[] {
  const questions: Question[] = [];
  const ask = (field: Field, values: readonly (string | number)[], place = 0): void => {
    const taken = questions.filter((earlier) => earlier.field === field).map(({ answer }) => answer);
    const options = values.map(String).filter((option) => !taken.includes(option));
    const key = fieldKey(offer.power, field, place);
    const answer = options.find((option) => option === answers[key]);
    if (options.length > 0) questions.push({ key, group, offer, field, index: questions.length, options, answer });
  };
  for (let place = 0; place < offer.targetCount; place++) ask("target", offer.targets, place);
  ask("district", offer.districts);
  ask("pseudo", offer.pseudos);
  ask("camp", offer.camps);
  ask("motion", offer.motions);
  ask("lynch", offer.lynches);
  return questions;
}

/** One for each group whose every question is answered. */
export function actionsFrom(questions: readonly Question[]): Action[] {
  return [...new Set(questions.map(({ group }) => group))].flatMap((group) => {
    const own = questions.filter((question) => question.group === group);
    if (own.some(({ answer }) => answer === undefined)) return [];
    const values = (field: Field): string[] =>
      own.filter((each) => each.field === field).map(({ answer }) => answer ?? "");
    return Action.create({
      power: own[0]?.offer.power,
      targets: values("target").map(Number),
      district: values("district")[0] as Action["district"],
      pseudo: values("pseudo")[0],
      camp: values("camp")[0] as Action["camp"],
      motion: values("motion")[0] as Action["motion"],
      lynch: Number(values("lynch")[0] ?? 0),
    });
  });
}

/** The answers that give these actions, to carry on after a reload. */
export function answersFrom(offers: readonly Offer[], actions: readonly Action[]): Answers {
  const groups = groupsOf(offers);
  return Object.fromEntries(
    actions.flatMap(({ power, targets, ...fields }) => [
      [powerKey(groups.findIndex((rivals) => rivals.some((offer) => offer.power === power))), power],
      ...targets.map((target, place) => [fieldKey(power, "target", place), String(target)]),
      ...Object.entries(fields).map(([field, value]) => [fieldKey(power, field as Field), String(value)]),
    ]),
  );
}

export function withoutGroup(answers: Answers, questions: readonly Question[], group: number): Answers {
  const dropped = [powerKey(group), ...questions.filter((each) => each.group === group).map(({ key }) => key)];
  return Object.fromEntries(Object.entries(answers).filter(([key]) => !dropped.includes(key)));
}
