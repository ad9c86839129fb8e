import { BotLevel } from "@orrery/protocol/runes/v1/arena";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { match, seededBook } from "../../../test/drawn-match.ts";
import { rankOf } from "../../shared/index.ts";
import { BOTS, chooseAsBot } from "./bot.ts";

/** Twenty tries at one turn in which A is the bot and B passes. */
function tries(drawing, options, strategy = chooseAsBot) {
  return Array.from({ length: 20 }, (_, seed) => {
    const game = match(drawing, { turn: 2, ...options });
    const choice = strategy(game.view("A"), seededBook, new Random(`${seed}`));
    game.game.after({ ...game.command("A"), move: choice }, game.command("B"));
    return game;
  });
}
const unhurt = (games) => games.filter((game) => game.mage("A").health === 12).length;

test("a bot dodges to the one safe cell", () => {
  const games = tries(".......\n.A....B", { runes: { "b2 b1 c2 b3": "Fire" } });
  expect(new Set(games.map((game) => game.mage("A").cell))).toEqual(new Set([7]));
});

test("a bot that cannot dodge counters, which an apprentice cannot", () => {
  const trapped = ["A..........B", { runes: { a1: { of: "Fire", by: "B" } }, mages: { A: { rooted: true } } }];
  expect(unhurt(tries(...trapped))).toBe(20);
  expect(unhurt(tries(...trapped, BOTS[BotLevel.APPRENTICE]))).toBeLessThan(10);
});

test("a bot turns a harmless rune under its rival into a blow", () => {
  for (const game of tries("A...B..", { runes: { e1: "Growth" }, mages: { B: { rooted: true } } })) {
    expect(game.mage("B").health).toBeLessThan(12);
  }
});

test("a bot makes a triple to reach a rival beside a rune", () => {
  for (const game of tries("A...B..", { runes: { d1: "Acid" }, mages: { B: { rooted: true } } })) {
    expect(game.table.report.hits.find(({ seat }) => seat === 1).elements.map(rankOf)).toEqual([3]);
  }
});

test("a bot leaves a ring that is about to fall", () => {
  for (const game of tries("..A....\n.......\n.......\n...B...", { turn: 16 }))
    expect(game.view("A").outcome).toBeUndefined();
});

test.each(Object.keys(BOTS))(
  "%s plays when the host chose it, and the same whatever a rival has sealed",
  (botLevel) => {
    const game = match(".......\n.A...B.", { turn: 2, runes: { "f2 e2": "Growth", b2: "Fire" } });
    const choices = (strategy) => {
      const view = game.view("A");
      const chosen = { ...view, arena: { ...view.arena, settings: { ...view.arena.settings, botLevel } } };
      return ["a", "b", "c", "d"].map((seed) => strategy(chosen, seededBook, new Random(seed)));
    };
    const before = choices(BOTS[botLevel]);
    game.choose("B", "north ember b2");
    expect(choices(chooseAsBot)).toEqual(before);
  },
);
