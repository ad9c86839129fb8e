import { z } from "zod";
import { attribute, key, positive, text, whole } from "../fields.ts";

const STARTER_CARDS = 6;

export const starter = z.strictObject({ attribute, text, cards: z.array(key).length(STARTER_CARDS) });

export const difficulty = z.strictObject({
  name: text,
  enemyHealthPercent: positive,
  enemyAttackPercent: positive,
  restPercent: whole.max(100),
  scorePercent: whole.min(100),
  curse: key.optional(),
});

export const unlock = z
  .strictObject({ renown: z.int().min(1), cards: z.array(key).default([]), relic: key.optional() })
  .refine(({ cards, relic }) => cards.length > 0 || relic, 'An unlock needs "cards" or a "relic"');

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
