import { Position, Rank } from "@orrery/protocol/battle/v1/cards";
import { z } from "zod";
import { AIMS, type EnemyDesign } from "../../rules/content.ts";
import { abilityLines, checkAbilities, effectList, grouped } from "../abilities.ts";
import { attribute, entry, keywords, membersOf, oneOf, position, positive, star, text, whole } from "../fields.ts";

const MAX_BLOWS = 6;

const moves = z
  .array(
    z.strictObject({
      power: whole.default(0),
      blows: positive.max(MAX_BLOWS).default(1),
      lanes: z.enum(AIMS).default("own"),
      once: z.boolean().default(false),
      effects: effectList("enemy"),
    }),
  )
  .refine((list) => list.some((move) => !move.once), "At least one move must come round again")
  .refine((list) => list.every((move, index) => !move.once || index === 0), 'Only the first move can be "once"');

export const enemy = z
  .strictObject({
    ...entry,
    rank: oneOf("a rank", membersOf<Rank>(Rank)),
    lore: text,
    attribute,
    star,
    position: position.default(Position.ATTACK),
    attack: whole,
    health: positive,
    keywords,
    abilities: abilityLines,
    moves,
    phases: z.array(z.strictObject({ at: positive.max(99), effects: effectList("enemy"), moves })).default([]),
  })
  .superRefine(({ abilities }, context) => checkAbilities(abilities, "enemy", context))
  .refine(
    ({ phases }) => phases.every(({ at }, index) => at < (phases[index - 1]?.at ?? 100)),
    "Each phase must begin at less health than the last",
  )
  .transform(
    ({ moves: opening, ...design }): EnemyDesign => ({
      ...design,
      abilities: grouped(design.abilities),
      phases: [{ at: 100, effects: [], moves: opening }, ...design.phases],
    }),
  );
