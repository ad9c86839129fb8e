import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { Terrain } from "@orrery/protocol/territory/v1/map";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { z } from "zod";
import { questionProblem, wordingProblem } from "../rules/bank.ts";
import { questionKey } from "../rules/identity.ts";
import { MAX_DESCRIPTION_CHARACTERS, MAX_NAME_CHARACTERS, MAX_QUESTION_CHARACTERS } from "../rules/limits.ts";

/** English and French, or one string where they are the same. */
export const anyText = z
  .union([z.string(), z.strictObject({ en: z.string(), fr: z.string() })], 'must be a string, or have "en" and "fr"')
  .transform(
    (written): Text =>
      typeof written === "string"
        ? { original: written, translations: {} }
        : { original: written.en, translations: { fr: written.fr } },
  );

function text(maxCharacters: number): z.ZodType<Text> {
  return anyText.transform((value, context) => {
    const problem = wordingProblem(value, maxCharacters);
    if (problem) context.addIssue(problem);
    return value;
  });
}

const name = text(MAX_NAME_CHARACTERS);
const description = text(MAX_DESCRIPTION_CHARACTERS);
const wording = text(MAX_QUESTION_CHARACTERS);
const id = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "must be in lower case, with digits and hyphens");
const letter = z.string().length(1);
/** A row of the map, and a cell in it, both counted from 1. */
export const spot = z.tuple([z.int().min(1), z.int().min(1)]);
export type Spot = z.infer<typeof spot>;
const TERRAINS = new Map(Object.entries(Terrain).map(([key, terrain]) => [key.toLowerCase(), terrain]));

export const worldSeed = z.strictObject({
  id,
  name,
  description,
  map: z.array(z.string()).min(1),
  terrain: z.record(
    letter,
    z.enum([...TERRAINS.keys()]).transform((key) => TERRAINS.get(key) ?? Terrain.UNSPECIFIED),
  ),
  regions: z.array(z.strictObject({ id, letter, name, description })).min(1),
  start: spot,
  landmarks: z.array(z.strictObject({ at: spot, name })),
  places: z.array(z.strictObject({ at: spot, name })).default([]),
});
export type WorldSeed = z.infer<typeof worldSeed>;

const questionSeed = z
  .strictObject({ ask: wording, right: wording, wrong: z.array(wording) })
  .transform(({ ask, right, wrong }, context): Question => {
    const question = {
      text: ask,
      choices: [right, ...wrong],
      correctChoices: [0],
      topic: undefined,
      difficulty: Difficulty.NORMAL,
      keepOrder: false,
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
