import { Fate } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { fold, Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { book, match, seededBook } from "../../../test/drawn-match.ts";
import { blowsOf, forecastTurn, isStanding, PASS, readField, STILL } from "../../shared/index.ts";
import { chooseAsBot, chooseAtRandom } from "../bots/bot.ts";
import { playMatch } from "../simulation.ts";
import { matchRules } from "./match.ts";
import { tableOf } from "./state.ts";

const ALONE = "....B\n.....\n..A..";
const forecastOf = (game, words = "") =>
  forecastTurn(game.view("A").arena, game.command("A", words).move, { book, shrinks: true });
const blowsOn = (game, place, layings) => blowsOf(readField(game.view("A").arena.field), game.cell(place), layings);
const changesOf = (blows) => blows.map(({ healthChange }) => healthChange);

/** The turn as the service plays it, when every rival passes. */
function played(before, seat, choice) {
  const { turn, arena } = tableOf(before);
  return arena.mages.filter(isStanding).reduce((state, { playerId, seat: chooser }) => {
    const command = { type: "Play", playerId, turn, move: chooser === seat ? choice : PASS };
    return fold(matchRules, state, matchRules.decide(state, command, { nowMs: 0, content: seededBook }).events);
  }, before).state.game.table;
}

test("over whole matches, each forecast made from what a seat is sent is what then happens", () => {
  const met = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const random = new Random(`forecast ${seed}`);
    const setup = { book: seededBook, players: 2 + (seed % 3), level: "adept", against: seed % 2 ? "adept" : "random" };
    for (const state of playMatch(setup, random)) {
      for (const { playerId, seat } of state.ending ? [] : tableOf(state).arena.mages.filter(isStanding)) {
        const view = GetMatchResponse.decode(GetMatchResponse.encode(matchRules.view(state, playerId)).finish());
        const choice = random.pick([chooseAsBot, chooseAtRandom])(view, seededBook, random);
        const forecast = forecastTurn(view.arena, choice, { book: seededBook, shrinks: true });
        const { arena, report } = played(state, seat, choice);
        const where = `seed ${seed}, turn ${tableOf(state).turn}, seat ${seat}`;
        if (forecast === "unknown") {
          expect(report.firings, where).toContainEqual(expect.objectContaining({ element: Element.VOID }));
          continue;
        }
        const standing = tableOf(state)
          .arena.mages.filter(isStanding)
          .map((mage) => arena.mages[mage.seat]);
        const told = (part) => forecast.flatMap((prospect) => prospect[part] ?? []);
        expect(["after", "step", "hit", "push"].map(told), where).toEqual([
          standing,
          report.steps,
          report.hits,
          report.pushes,
        ]);
        for (const { after, hit, push } of forecast) {
          met.add(after.fate);
          if (hit?.damage) met.add(hit.elements.length > 0 ? "rune" : "ground");
          if (push) met.add(push.damage ? "slam" : "push");
        }
      }
    }
  }
  expect(met).toEqual(new Set([Fate.UNSPECIFIED, Fate.SLAIN, Fate.FELL, "rune", "ground", "slam", "push"]));
});

test("over whole matches, a rune's blow is what a mage who waits for it alone then loses", () => {
  let compared = 0;
  for (let seed = 0; seed < 6; seed++) {
    for (const state of playMatch(
      { book: seededBook, players: 2, level: "adept", against: "random" },
      new Random(`blow ${seed}`),
    )) {
      const { arena } = tableOf(state);
      for (const rune of state.ending ? [] : arena.runes.filter(({ countdown }) => countdown === 1)) {
        for (const { cell, healthChange } of blowsOf(arena, rune.cell)) {
          const mages = arena.mages.with(0, {
            ...arena.mages[0],
            cell,
            health: 8,
            ward: 0,
            poison: 0,
            corroded: false,
          });
          const table = { ...tableOf(state), arena: { ...arena, mages, runes: [rune] } };
          const hit = played(
            { ...state, state: { ...state.state, game: { ...state.state.game, table } } },
            0,
            PASS,
          ).report.hits.find(({ seat }) => seat === 0);
          expect(hit.healed - hit.damage, `seed ${seed}, turn ${table.turn}`).toBe(
            Math.max(-8, Math.min(4, healthChange)),
          );
          compared++;
        }
      }
    }
  }
  expect(compared).toBeGreaterThan(100);
});

test("three Fires on one cell are told as the 6 that they deal, and one in forest as 5", () => {
  const game = match(ALONE, { runes: { c3: "Fire Fire" } });
  const third = { cell: game.cell("c3"), seat: 0, element: Element.FIRE, delay: 2, push: STILL };
  expect(changesOf(blowsOn(game, "c3", [third]))).toEqual([-6]);
  expect(forecastOf(game, "Fire c3")[0].after.health).toBe(6);
  expect(changesOf(blowsOn(match(ALONE, { runes: { c3: "Fire" }, under: "T" }), "c3"))).toEqual([-5]);
});

test("a triple's blow is told for its cell and the four beside it", () => {
  expect(changesOf(blowsOn(match(ALONE, { runes: { c3: "Death" } }), "c3"))).toEqual([-2, -2, -2, -2, -2]);
});

test("a blow counts flames only if they still burn when the rune fires", () => {
  const inFlames = (countdown) => match(ALONE, { runes: { c3: { of: "Frost", countdown } }, under: "^" });
  expect([1, 2].flatMap((countdown) => changesOf(blowsOn(inFlames(countdown), "c3")))).toEqual([-4, -2]);
});

test("a step into flames is foreseen", () => {
  expect(forecastOf(match("....B\n..^..\n..A.."), "north")[0].after.health).toBe(10);
});

test("a rival's sealed choice changes no forecast", () => {
  const game = match(ALONE, { runes: { e1: "Fire" } });
  const before = forecastOf(game, "east");
  game.choose("B", "south Frost e1");
  expect(forecastOf(game, "east")).toEqual(before);
  expect(before[1].after.health).toBe(8);
});

test("a Void that the plan would set off is neither told nor taken for safe, and one in plain sight is foreseen", () => {
  expect(forecastOf(match(ALONE, { runes: { c2: "Life" } }), "Death c2")).toBe("unknown");
  expect(forecastOf(match(ALONE, { runes: { c2: "Life Death" } }))[0].after.fate).toBe(Fate.FELL);
});
