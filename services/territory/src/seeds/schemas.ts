import type { Text } from "@orrery/protocol/territory/v1/content";
import { Terrain } from "@orrery/protocol/territory/v1/map";
import { z } from "zod";
import { wordingProblem } from "../rules/bank.ts";
import { MAX_DESCRIPTION_CHARACTERS, MAX_NAME_CHARACTERS } from "../rules/limits.ts";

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

export const name = text(MAX_NAME_CHARACTERS);
const description = text(MAX_DESCRIPTION_CHARACTERS);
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
