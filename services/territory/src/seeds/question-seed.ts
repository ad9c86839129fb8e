import { Question, type Text } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { z } from "zod";
import { questionProblem } from "../rules/bank.ts";
import { questionKey } from "../rules/identity.ts";
import { type Key, labelOf } from "../shared/questions/index.ts";
import { anyText, name } from "./schemas.ts";

const texts = z.array(anyText);

/** What a whole question and a gap can both be. */
const keySeed = z.strictObject({
  right: anyText.optional(),
  wrong: texts.default([]),
  typed: texts.optional(),
  number: z.number().optional(),
  tolerance: z.number().default(0),
  unit: anyText.optional(),
});

const written = keySeed.extend({
  ask: anyText,
  all: texts.optional(),
  pairs: z.array(z.tuple([anyText, anyText])).optional(),
  order: texts.optional(),
  gaps: z.array(keySeed).optional(),
  feedback: anyText.optional(),
});

function choosing(right: Text[], wrong: Text[]): Pick<Question, "choices" | "correctChoices" | "keepOrder"> {
  return { choices: [...right, ...wrong], correctChoices: [...right.keys()], keepOrder: false };
}

function keyOf({ right, wrong, typed, number, tolerance, unit }: z.infer<typeof keySeed>): Key {
  if (typed) {
    const answers = typed.map((text) => ({ text, wrong: false }));
    return { $case: "typed", value: { answers, matchCase: false, ignoreAccents: true } };
  }
  return number === undefined
    ? { $case: "choice", value: { ...choosing(right ? [right] : [], wrong), feedback: [] } }
    : { $case: "number", value: { answers: [{ value: number, tolerance, wrong: false }], unit } };
}

function answersOf(seed: z.infer<typeof written>): Partial<Question> {
  const { right, wrong, all, pairs, order, gaps } = seed;
  if (all) return { ...choosing(all, wrong), kind: { $case: "selectAll", value: {} } };
  if (order) return { choices: order, kind: { $case: "ordering", value: {} } };
  if (gaps) return { kind: { $case: "gaps", value: { gaps: gaps.map((gap) => ({ kind: keyOf(gap) })) } } };
  if (pairs) {
    const answers = new Map(pairs.map(([, answer]) => [labelOf(answer), answer]));
    const prompts = pairs.map(([text, answer]) => ({ text, choice: [...answers.keys()].indexOf(labelOf(answer)) }));
    return { choices: [...answers.values(), ...wrong], kind: { $case: "matching", value: { prompts } } };
  }
  const key = keyOf(seed);
  return key.$case === "choice" ? choosing(right ? [right] : [], wrong) : { kind: key };
}

export const questionSeed = written.transform((seed, context): Question => {
  const { ask, right, typed, number, all, pairs, order, gaps, feedback } = seed;
  const keys = [right, typed, number, all, pairs, order, gaps].filter((key) => key !== undefined);
  if (keys.length !== 1) context.addIssue("it must have one of right, all, typed, number, pairs, order and gaps");
  const question = {
    ...Question.create({ text: ask, difficulty: Difficulty.NORMAL }),
    ...answersOf(seed),
    ...(feedback && { feedback: { general: feedback, choices: [] } }),
  };
  const problem = questionProblem(question)?.en;
  if (problem) context.addIssue(problem);
  return question;
});
const questionList = z.array(questionSeed).min(1);

/** One region's questions. */
export const topicSeed = z
  .strictObject({ topic: name, easy: questionList, normal: questionList, hard: questionList })
  .transform(({ topic, easy, normal, hard }, context): Question[] => {
    const rated = (questions: Question[], difficulty: Difficulty): Question[] =>
      questions.map((question) => ({ ...question, topic, difficulty }));
    const all = [...rated(easy, Difficulty.EASY), ...rated(normal, Difficulty.NORMAL), ...rated(hard, Difficulty.HARD)];
    for (const [first, again] of Map.groupBy(all, questionKey).values()) {
      if (again) context.addIssue(`"${first?.text?.original}" is asked twice`);
    }
    return all;
  });
