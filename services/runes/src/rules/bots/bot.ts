import { type Choice, Direction } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import type { Random } from "@orrery/rules";
import { distance, rangeOf, ringOf, SHIFTS, shifted } from "../../shared/index.ts";
import { PASS } from "../choice.ts";
import { Dangers } from "./harm.ts";
import { type Sight, sightOf } from "./sight.ts";
import { bestCast } from "./spell-choice.ts";
import { Stakes } from "./stakes.ts";

export type Strategy = (view: GetMatchResponse, book: SpellBook, random: Random) => Choice;

/** Near enough for most spells, and far enough to stay out of its own triples. */
const FIGHTING_DISTANCE = 4;
const SPACING_WORTH = 0.2;
const INWARD_WORTH = 0.08;
/** A rival who could foresee its steps could aim at them. */
const RESTLESSNESS = 0.5;

function strategy(seesMerges: boolean): Strategy {
  return (view, book, random) => {
    const seen = sightOf(view, book);
    // In seat order, every tie between rivals would go against the first seat.
    const sight = { ...seen, rivals: random.shuffled(seen.rivals) };
    const dangers = new Dangers(sight.arena, sight.turn, view.shrink);
    const { step, destination } = bestStep(sight, stepsOf(view), dangers, random);
    const stakes = new Stakes(sight.arena, dangers, destination, sight.rivals);
    return { step, ...bestCast(sight, stakes, destination, seesMerges, random) };
  };
}

/** Takes the safest step, then casts what most changes the runes in its favour. */
export const chooseAsBot: Strategy = strategy(true);

/** A yardstick: the same bot, but it takes every spell to land on bare ground. */
export const chooseBlindToMerges: Strategy = strategy(false);

/** A yardstick: any legal step, and any spell that it can afford at any cell in range. */
export const chooseAtRandom: Strategy = (view, book, random) => {
  const { arena, self, casting, affordable } = sightOf(view, book);
  const step = random.pick(stepsOf(view));
  if (affordable.length === 0) return { ...PASS, step };
  const spell = random.pick(affordable);
  const targets = [...arena.terrain.keys()].filter(
    (cell) => distance(self.cell, cell, arena.size) <= rangeOf(spell, casting),
  );
  return { step, spellId: spell.spellId, target: random.pick(targets) };
};

function stepsOf(view: GetMatchResponse): Direction[] {
  return [Direction.UNSPECIFIED, ...(view.arena?.steps ?? [])];
}

function bestStep(
  { arena: { size }, self, rivals }: Sight,
  steps: readonly Direction[],
  dangers: Dangers,
  random: Random,
): { step: Direction; destination: number } {
  const options = steps.map((step) => {
    const destination = shifted(self.cell, SHIFTS[step], size) ?? self.cell;
    const gap = Math.min(...rivals.map(({ cell }) => distance(destination, cell, size)));
    const placing = INWARD_WORTH * ringOf(destination, size) - SPACING_WORTH * Math.abs(gap - FIGHTING_DISTANCE);
    return { step, destination, score: placing - dangers.at(destination) + RESTLESSNESS * random.fraction() };
  });
  return options.reduce((best, option) => (option.score > best.score ? option : best));
}
