import { NodeKind } from "@orrery/protocol/battle/v1/run";
import { z } from "zod";
import type { Act, EncounterDesign } from "../../rules/content.ts";
import { LANES } from "../../rules/limits.ts";
import { effectList } from "../abilities.ts";
import { entry, key, kin, membersOf, oneOf, positive, text, whole } from "../fields.ts";

const TIERS = ["opening", "combat", "elite", "boss"] as const;

const { BOSS: _, ...ROW_KINDS } = NodeKind;
const formation = z
  .strictObject({
    key,
    tier: z.enum(["first", ...TIERS]),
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
