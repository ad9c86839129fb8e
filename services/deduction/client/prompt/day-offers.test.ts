import { Action, Power } from "@orrery/protocol/deduction/v1/play";
import { Role } from "@orrery/protocol/deduction/v1/table";
import { expect, test } from "vitest";
import { viewFor } from "../../src/rules/index.ts";
import { Game } from "../../test/game.ts";
import { apparentBallot, dayActions, dayChoice, privateOffers } from "./day-offers.ts";

const roles = Object.keys(Role).filter((role) => role !== "UNSPECIFIED" && role !== "MAIRE");
const viewOf = (game) => viewFor(game.play.state, "me");
const lynch = (seat, power = Power.LYNCH) => Action.create({ power, targets: [seat] });
const having = (view, chosen) => ({ ...view, prompt: { ...view.prompt, chosen } });

/** Through both rounds of each vote, and twilight. */
function dayOf(role) {
  const game = new Game({ me: role, wolf: "LG_STANDARD", leader: "MENEUR", orator: "POLITICIEN" }).night();
  const moves = [["ann elect bob", "bob elect ann"], [], ["ann lynch bob", "bob lynch ann"], [], []];
  return moves.map((some) => {
    const view = viewOf(game);
    game.close(...some);
    return view;
  });
}

test.each(roles)("%s is asked for the same ballots as a villager, and always has something behind the lock", (role) => {
  const day = dayOf(role);
  expect(day.map(apparentBallot)).toEqual(dayOf("VILLAGEOIS").map(({ prompt }) => prompt.offers[0]));
  for (const view of day) {
    const reachable = [apparentBallot(view), ...privateOffers(view)].map((offer) => offer?.power);
    expect(reachable.length).toBeGreaterThan(1);
    expect(reachable).toEqual(expect.arrayContaining(view.prompt.offers.map(({ power }) => power)));
  }
});

test("the little girl's ballot is never sent", () => {
  expect(dayActions(dayOf("PETITE_FILLE_VIL")[2], lynch(1), undefined)).toEqual([]);
});

test.each(roles)("%s finds their ballot again after a reload, and only in its step", (role) => {
  const [, , view, next] = dayOf(role);
  const picked = { step: view.step.number, ballot: lynch(1) };
  expect(dayChoice(having(view, dayActions(view, lynch(1), undefined)), picked).ballot).toEqual(lynch(1));
  expect(dayChoice(next, picked).ballot).toBeUndefined();
});

test("a Politicien's extra ballot follows his own until he aims it, through a reload too", () => {
  const view = dayOf("POLITICIEN")[2];
  const [same, other] = [1, 2].map((seat) => lynch(seat, Power.EXTRA_BALLOT));
  expect(dayActions(view, lynch(1), undefined)).toEqual([lynch(1), same]);
  expect(dayChoice(having(view, [lynch(1), same]))).toEqual({ ballot: lynch(1), hidden: undefined });
  expect(dayChoice(having(view, dayActions(view, lynch(1), other)))).toEqual({ ballot: lynch(1), hidden: other });
});
