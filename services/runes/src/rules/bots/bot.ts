import { BotLevel, type Choice } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { Spell, SpellBook } from "@orrery/protocol/runes/v1/spells";
import type { Random } from "@orrery/rules";
import { distance, PASS, rangeOf, rankOf } from "../../shared/index.ts";
import { type Level, levelOf } from "../settings.ts";
import { byForesight, type Depth } from "./foresight.ts";
import { byInstinct } from "./instinct.ts";
import { type Sight, sightOf } from "./sight.ts";

export type Strategy = (view: GetMatchResponse, book: SpellBook, random: Random) => Choice;

const ARCHMAGE_DEPTH: Depth = { steps: 3, casts: 6, guesses: 4 };

/** Every match starts alike, and so would a bot that weighed the whole book. It draws a few duals instead. */
const OPENING_SPELLS = 3;

function strategy(choose: (sight: Sight, random: Random) => Choice): Strategy {
  return (view, book, random) => {
    const sight = sightOf(view, book);
    const duals = (): Spell[] => random.shuffled(sight.affordable.filter(({ element }) => rankOf(element) === 2));
    const affordable = sight.turn === 1 ? duals().slice(0, OPENING_SPELLS) : sight.affordable;
    // In seat order, every tie between rivals would go against the first seat.
    return choose({ ...sight, affordable, rivals: random.shuffled(sight.rivals) }, random);
  };
}

export const BOTS: Readonly<Record<Level, Strategy>> = {
  [BotLevel.APPRENTICE]: strategy((sight, random) => byInstinct(sight, false, random)),
  [BotLevel.ADEPT]: strategy((sight, random) => byInstinct(sight, true, random)),
  [BotLevel.ARCHMAGE]: strategy((sight, random) => byForesight(sight, ARCHMAGE_DEPTH, random)),
};

/** At the level that the host chose. */
export const chooseAsBot: Strategy = (view, book, random) => BOTS[levelOf(view.arena?.settings)](view, book, random);

/** A yardstick: any legal step, and any spell that it can afford at any cell in range. */
export const chooseAtRandom: Strategy = (view, book, random) => {
  const { arena, self, casting, steps, affordable } = sightOf(view, book);
  const step = random.pick(steps);
  if (affordable.length === 0) return { ...PASS, step };
  const spell = random.pick(affordable);
  const targets = [...arena.terrain.keys()].filter(
    (cell) => distance(self.cell, cell, arena.size) <= rangeOf(spell, casting),
  );
  return { step, spellId: spell.spellId, target: random.pick(targets) };
};
