import { Attribute, CardKind, Position, Rarity } from "@orrery/protocol/battle/v1/cards";
import { PickPurpose } from "@orrery/protocol/battle/v1/run";
import { textProblem } from "@orrery/rules";
import { z } from "zod";
import { CONDITIONS } from "../rules/abilities/conditions.ts";
import { COUNTERS } from "../rules/abilities/counters.ts";
import { TARGETS } from "../rules/abilities/targets.ts";
import { TRIGGERS } from "../rules/abilities/triggers.ts";
import { EFFECTS } from "../rules/effects/index.ts";
import { KEYWORDS, STATUSES, TRIBES } from "../shared/glossary/index.ts";
import { type ATTRIBUTES, parseStar, STARS, starName } from "../shared/stars/index.ts";

const MAX_TEXT_CHARACTERS = 400;
const MAX_DESIGNED_NUMBER = 9999;

/** One of a table's words, in any letter case, read as the value that it stands for. */
export function oneOf<Value>(what: string, table: Readonly<Record<string, Value>>): z.ZodType<Value, string> {
  return z.string().transform((word, context) => {
    if (Object.hasOwn(table, word.toLowerCase())) return table[word.toLowerCase()] as Value;
    context.addIssue({
      code: "custom",
      message: `"${word}" is not ${what}. Use one of: ${Object.keys(table).join(", ")}`,
    });
    return z.NEVER;
  });
}

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Record<string, Key> {
  return Object.fromEntries(Object.keys(table).map((key) => [key, key as Key]));
}

/** A generated enum's members, by their lower-case names. */
export function membersOf<Value>(members: Readonly<Record<string, Value>>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(members).flatMap(([name, value]) => (name === "UNSPECIFIED" ? [] : [[name.toLowerCase(), value]])),
  );
}

const line = z.string().superRefine((words, context) => {
  const problem = textProblem(words, MAX_TEXT_CHARACTERS);
  if (problem) context.addIssue({ code: "custom", message: `The text ${problem}` });
});

export const text = z.strictObject({ en: line, fr: line });
export const key = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "Use lower-case letters, digits and hyphens");
export const whole = z.int().min(0).max(MAX_DESIGNED_NUMBER);
export const positive = whole.min(1);
export const signed = z.int().min(-MAX_DESIGNED_NUMBER).max(MAX_DESIGNED_NUMBER);
export const entry = { key, name: text, icon: key };

const KINS = { ...keysOf(TRIBES), ...membersOf(Attribute), ...membersOf(CardKind) };
const STAR_WORDS = STARS.flatMap((star) => [starName(star, "element"), starName(star, "classic")]);

export const attribute = oneOf("an attribute", membersOf<(typeof ATTRIBUTES)[number]>(Attribute));
export const star = oneOf(
  "a star",
  Object.fromEntries(STAR_WORDS.map((word) => [word.toLowerCase(), parseStar(word) as (typeof STARS)[number]])),
);
export const position = oneOf<Position>("a position", { ...membersOf(Position), defense: Position.DEFENCE });
export const rarity = oneOf("a rarity", membersOf(Rarity));
export const tribe = oneOf("a tribe", keysOf(TRIBES));
export const kin = oneOf("a tribe, an attribute or a kind of card", KINS);
export const keywords = z.array(oneOf("a keyword", keysOf(KEYWORDS))).default([]);

export const effect = z.strictObject({
  do: oneOf("an effect", keysOf(Object.fromEntries(EFFECTS))),
  amount: signed.optional(),
  per: oneOf("something to count", { ...keysOf(COUNTERS), ...KINS }).optional(),
  to: oneOf("a target", keysOf(TARGETS)).optional(),
  only: kin.optional(),
  attack: signed.optional(),
  health: signed.optional(),
  status: oneOf("a status", keysOf(STATUSES)).optional(),
  star: star.optional(),
  position: position.optional(),
  card: key.optional(),
  enemy: key.optional(),
  rarity: rarity.optional(),
  purpose: oneOf("a purpose", membersOf(PickPurpose)).optional(),
  into: z.enum(["hand", "deck", "discard"]).optional(),
});

/** One line of a designer's `abilities`: an effect, and when it happens. */
export const abilityLine = effect.extend({
  when: oneOf("a trigger", keysOf(TRIGGERS)).default("played"),
  of: kin.optional(),
  if: oneOf("a condition", { ...keysOf(CONDITIONS), ...KINS }).optional(),
  limit: z.enum(["turn", "combat"]).optional(),
});
