import { Attribute, CardKind, Star } from "@orrery/protocol/battle/v1/cards";
import { z } from "zod";
import type { CardDesign, RelicDesign, UpgradeDesign } from "../../rules/content.ts";
import { ARCHETYPES } from "../../shared/glossary/index.ts";
import { abilityLines, checkAbilities, grouped } from "../abilities.ts";
import { attribute, entry, keysOf, keywords, oneOf, positive, rarity, signed, star, tribe, whole } from "../fields.ts";

const MAX_COST = 9;
const BODILESS = { star: Star.UNSPECIFIED, tribe: undefined, attack: 0, health: 0, attackCost: 0 };

const cost = whole.max(MAX_COST);
const anyCard = {
  ...entry,
  rarity,
  cost,
  keywords,
  abilities: abilityLines,
  archetype: oneOf("an archetype", keysOf(ARCHETYPES)).optional(),
};
const seal = z.strictObject({
  ...anyCard,
  kind: z.literal("seal"),
  attribute,
  star,
  tribe,
  attack: whole,
  health: positive,
  attackCost: cost.default(1),
});
const mystic = z.strictObject({
  ...anyCard,
  kind: z.literal("mystic"),
  attribute: attribute.default(Attribute.UNSPECIFIED),
});

export const card = z
  .discriminatedUnion("kind", [seal, mystic], 'Its "kind" must be seal or mystic')
  .superRefine(({ abilities, kind }, context) => checkAbilities(abilities, kind, context))
  .transform(
    (design): CardDesign => ({
      ...BODILESS,
      ...design,
      kind: design.kind === "seal" ? CardKind.SEAL : CardKind.MYSTIC,
      abilities: grouped(design.abilities),
    }),
  );

export const upgrade = z
  .strictObject({
    ...entry,
    fits: z.enum(["seal", "mystic"]).optional(),
    attack: whole.default(0),
    health: whole.default(0),
    cost: signed.default(0),
    attackCost: signed.default(0),
    potency: whole.default(0),
    keywords,
    abilities: abilityLines,
  })
  .superRefine(({ abilities, fits, attack, health, attackCost }, context) => {
    if (fits) checkAbilities(abilities, fits, context);
    else if (abilities.length > 0)
      context.addIssue({ code: "custom", message: 'An upgrade with abilities needs "fits"' });
    if (fits !== "seal" && (attack || health || attackCost))
      context.addIssue({ code: "custom", message: 'These numbers need "fits: seal"' });
    if (abilities.some(({ to }) => to === "enemy" || to === "seal"))
      context.addIssue({ code: "custom", message: "An upgrade cannot add a choice of target" });
  })
  .transform(
    ({ fits, abilities, ...design }): UpgradeDesign => ({
      ...design,
      fits: fits && (fits === "seal" ? CardKind.SEAL : CardKind.MYSTIC),
      abilities: grouped(abilities),
    }),
  );

export const relic = z
  .strictObject({ ...entry, rarity, abilities: abilityLines })
  .superRefine(({ abilities }, context) => checkAbilities(abilities, "relic", context))
  .transform((design): RelicDesign => ({ ...design, abilities: grouped(design.abilities) }));
