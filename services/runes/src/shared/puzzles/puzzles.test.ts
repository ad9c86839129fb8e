import { Fate, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { expect, test } from "vitest";
import { choiceProblem, flowerProblem } from "../../rules/choice.ts";
import { isStanding, isWalkable, NOTHING, neighboursOf, PASS, powerOf, rankOf } from "../index.ts";
import {
  advance,
  CHAPTERS,
  choicesAt,
  intentsAt,
  openingOf,
  PUZZLE_IDS,
  PUZZLES,
  solve,
  verdictOn,
  weighChoices,
} from "./index.ts";

// An idea is something that can be seen to happen in a turn: (before, after) => boolean.
const ofRival = ({ seat }) => seat > 0;
const rival = ({ arena }) => arena.mages[1];
const groundUnder = (position, mage) => position.arena.terrain[mage.cell];
const makes =
  (result) =>
  (_, { report }) =>
    report.merges.some(({ combination }) => combination.result === result);
const strikes =
  (element, seat = 1) =>
  (_, { report }) =>
    report.hits.some((hit) => hit.seat === seat && hit.elements.includes(element));
const turns = (from, to) => (before, after) =>
  before.arena.terrain.some((was, cell) => was === from && after.arena.terrain[cell] === to);
const both = (one, other) => (before, after) => one(before, after) && other(before, after);
const pushesRival = (isSo) => (before, after) =>
  after.report.pushes.some((push) => ofRival(push) && isSo(push, before, after));
const intoChasm = pushesRival(({ to }, before) => before.arena.terrain[to] === Terrain.CHASM);
const offIce = pushesRival(({ from, to }, before) => before.arena.terrain[from] === Terrain.ICE && to - from === 3);
const swaps = pushesRival(({ swapped }) => swapped);
const rivalOn = (terrain) => (before, after) => groundUnder(before, rival(after)) === terrain;

const IDEAS = {
  counter: makes(NOTHING),
  power: (_, { report }) => report.merges.some(({ combination }) => new Set(combination.ingredients).size === 1),
  merge: both(makes(Element.FIRE), strikes(Element.FIRE)),
  forest: both(strikes(Element.FIRE), rivalOn(Terrain.FOREST)),
  collapse: turns(Terrain.CRACKED, Terrain.CHASM),
  conduct: both(strikes(Element.STORM), strikes(Element.STORM, 2)),
  shove: intoChasm,
  ice: offIce,
  stasis: strikes(Element.STASIS, 0),
  ride: (_, { report }) => report.pushes.some(({ seat, from, to }) => seat === 0 && from !== to),
  swap: swaps,
  slam: pushesRival(({ damage }) => damage > 0),
  triple: (_, { report }) => report.hits.some((hit) => ofRival(hit) && hit.elements.some((each) => rankOf(each) === 3)),
  corner: ({ arena }) =>
    [arena.mages[1].cell, ...neighboursOf(arena.mages[1].cell, arena.size)]
      .filter((cell) => isWalkable(arena.terrain[cell]))
      .every((cell) => arena.runes.some((rune) => rune.cell === cell && powerOf(rune) > 0)),
  mist: (before, { report }) => report.casts.some(({ origin }) => before.arena.terrain[origin] !== Terrain.MIST),
  heal: strikes(Element.GROWTH, 0),
  wash: (_, { report }) => report.washed.length > 1,
  bait: (_, { report }) => report.merges.length === 0 && report.casts[0]?.element === Element.GROWTH,
  deliver: pushesRival(({ to }, _, after) => after.arena.runes.some(({ cell }) => cell === to)),
  pin: (_, after) => rival(after).rooted,
  crush: turns(Terrain.GROUND, Terrain.ROCK),
  mirror: (before, { report }) => report.casts.some(({ origin }) => before.arena.biomes[origin] === Element.MADNESS),
  flood: turns(Terrain.GROUND, Terrain.WATER),
  corrode: (before, after) => rival(before).corroded && !isStanding(rival(after)),
  ruin: both(makes(Element.RUIN), turns(Terrain.GROUND, Terrain.CRACKED)),
  dig: intoChasm,
  wildfire: rivalOn(Terrain.FLAMES),
  rink: offIce,
  poison: (before) => rival(before).poison > 0,
  finale: swaps,
};

test("there are thirty puzzles, in chapters of six", () => {
  expect(Object.values(CHAPTERS).map((chapter) => Object.keys(chapter).length)).toEqual([6, 6, 6, 6, 6]);
  expect(Object.keys(IDEAS).toSorted()).toEqual(PUZZLE_IDS.toSorted());
});

test.each(PUZZLE_IDS)("%s is solved by legal moves in all of its turns, and never without its idea", (id) => {
  const opening = openingOf(PUZZLES[id]);
  const solution = solve(opening);
  expect(solution).toHaveLength(PUZZLES[id].turns);
  const end = solution.reduce((position, choice) => {
    const terms = [position.arena, position.arena.mages[0], choice, { spells: position.hand }];
    expect(choiceProblem(...terms) ?? flowerProblem(...terms)).toBeUndefined();
    return advance(position, choice, intentsAt(position));
  }, opening);
  expect(end.arena.mages.map(({ fate }) => fate === Fate.UNSPECIFIED)).toEqual(
    end.arena.mages.map(({ seat }) => seat === 0),
  );
  expect(solve(opening, (before, after) => !IDEAS[id](before, after))).toBeUndefined();
});

test("a hint weighs one choice at a time, and finds the solution's first move", () => {
  const opening = openingOf(PUZZLES.finale);
  const weighed = [...weighChoices(opening)];
  expect(weighed).toHaveLength(choicesAt(opening).length);
  expect(weighed.find(Boolean)).toEqual(solve(opening)[0]);
});

/** The chance of solving it by drawing lots among the choices that can matter. */
function luckOf(position) {
  const verdict = verdictOn(position);
  if (verdict) return Number(verdict === "solved");
  const [choices, intents] = [choicesAt(position), intentsAt(position)];
  return choices.reduce((sum, choice) => sum + luckOf(advance(position, choice, intents)), 0) / choices.length;
}

test("no puzzle is shorter than the one before, and each chapter is harder to solve by luck", () => {
  const lengths = PUZZLE_IDS.map((id) => PUZZLES[id].turns);
  expect(lengths).toEqual(lengths.toSorted());
  const hardness = Object.values(CHAPTERS).map((chapter) =>
    Object.values(chapter).reduce((sum, puzzle) => sum - Math.log(luckOf(openingOf(puzzle))), 0),
  );
  expect(hardness).toEqual(hardness.toSorted((one, other) => one - other));
});

test("a wary rival steps off harm, stays on a cure, and cannot leave when pinned", () => {
  const stepOf = (runes, state) =>
    intentsAt(openingOf({ ...PUZZLES.merge, runes, mages: { A: {}, B: { health: 5, isWary: true, ...state } } }))[1];
  expect(stepOf({ d3: "Fire" }).step).toBe("DIRECTION_NORTH");
  expect([stepOf({ d3: "Growth" }), stepOf({ d3: "Fire" }, { rooted: true })]).toEqual([PASS, PASS]);
});
