import { ARCHETYPES } from "@orrery/glossary";
import { Attribute, CardKind, Position, Rank, Star } from "@orrery/protocol/battle/v1/cards";
import { NodeKind } from "@orrery/protocol/battle/v1/run";
import { z } from "zod";
import {
  type Act,
  AIMS,
  type CardDesign,
  type EncounterDesign,
  type EnemyDesign,
  type RelicDesign,
  type UpgradeDesign,
} from "../rules/content.ts";
import { LANES } from "../rules/limits.ts";
import { abilityLines, checkAbilities, effectList, grouped } from "./abilities.ts";
import {
  attribute,
  entry,
  key,
  keysOf,
  keywords,
  kin,
  membersOf,
  oneOf,
  position,
  positive,
  rarity,
  signed,
  star,
  text,
  tribe,
  whole,
} from "./fields.ts";

const MAX_COST = 9;
const MAX_BLOWS = 6;
export const STARTER_CARDS = 6;
const TIERS = ["opening", "combat", "elite", "boss"] as const;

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
  .transform((design): CardDesign => {
    const { key, name, icon, rarity, cost, attribute, keywords, archetype } = design;
    const { star, tribe, attack, health, attackCost } = design.kind === "seal" ? design : BODILESS;
    const kind = design.kind === "seal" ? CardKind.SEAL : CardKind.MYSTIC;
    const abilities = grouped(design.abilities);
    return {
      key,
      name,
      icon,
      kind,
      rarity,
      cost,
      attribute,
      star,
      tribe,
      attack,
      health,
      attackCost,
      keywords,
      abilities,
      archetype,
    };
  });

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

const { BOSS: _, ...ROW_KINDS } = NodeKind;
const formation = z
  .strictObject({
    key,
    tier: z.enum(TIERS),
    leader: key.optional(),
    minions: z.array(key.nullable()).max(LANES).default([]),
  })
  .refine(
    ({ leader, minions, tier }) => leader || (tier !== "boss" && minions.some(Boolean)),
    "A formation needs an enemy, and a boss's needs a leader",
  );

export const act: z.ZodType<Act> = z
  .strictObject({
    name: text,
    rows: z.array(z.array(oneOf("a kind of node", membersOf<NodeKind>(ROW_KINDS))).min(1)).min(1),
    formations: z.array(formation),
  })
  .refine(
    ({ formations }) => TIERS.every((tier) => formations.some((other) => other.tier === tier)),
    `An act needs a formation of each tier: ${TIERS.join(", ")}`,
  );

const outcome = z.strictObject({ odds: positive.default(1), story: text, effects: effectList("encounter") });
const option = z.strictObject({
  label: text,
  price: whole.default(0),
  needs: kin.optional(),
  outcomes: z.array(outcome).min(1),
});

export const encounter: z.ZodType<EncounterDesign> = z
  .strictObject({ ...entry, text, options: z.array(option) })
  .refine(
    ({ options }) => options.some(({ price, needs }) => !price && !needs),
    "One option must be open to every player",
  );

export const starter = z.strictObject({ attribute, text, cards: z.array(key).length(STARTER_CARDS) });

export const difficulty = z.strictObject({
  name: text,
  enemyHealthPercent: positive,
  enemyAttackPercent: positive,
  restPercent: whole.max(100),
  scorePercent: whole.min(100),
  curse: key.optional(),
});

const byRarity = z
  .strictObject({ common: whole, uncommon: whole, rare: whole })
  .refine((odds) => Object.values(odds).some(Boolean), "They cannot all be 0");

export const tuning = z.strictObject({
  health: positive,
  mana: positive,
  gold: whole,
  enragePercent: positive,
  actHealPercent: whole.max(100),
  goldenPercent: whole.max(100),
  kinNeeded: positive,
  dailyDifficulty: positive,
  scorePerCoin: positive,
  bounty: z.record(z.enum(["combat", "elite", "boss"]), whole),
  odds: z.record(z.enum(["combat", "elite", "relic"]), byRarity),
  prices: z.strictObject({ card: byRarity, relic: byRarity, removal: whole }),
  points: z.record(z.enum(["floor", "elite", "boss", "flawless", "aligned", "victory"]), whole),
});
