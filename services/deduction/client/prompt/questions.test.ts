import { Action, Motion, Offer, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, District } from "@orrery/protocol/deduction/v1/table";
import { expect, test } from "vitest";
import { actionsFrom, answersFrom, questionsFor, withoutGroup } from "./questions.ts";

const attack = Offer.create({ power: Power.ATTACK, targets: [0, 1], targetCount: 1 });
const forge = Offer.create({ power: Power.FORGE, targets: [0, 1, 2], targetCount: 2, camps: [Camp.SECT] });
const patrol = Offer.create({ power: Power.PATROL, districts: [District.MOULIN], excludes: [Power.ATTACK] });
const wolfGuard = [{ ...attack, excludes: [Power.PATROL] }, patrol];

/** Gives these answers to the questions, in order. */
function answering(offers, ...given) {
  const answers = {};
  for (const [place, answer] of given.entries()) answers[questionsFor(offers, answers)[place].key] = String(answer);
  return answers;
}

const chosen = (offers, answers) => actionsFrom(questionsFor(offers, answers));

test("a Forger votes with the pack, then names two players in order and a camp", () => {
  expect(chosen([attack, forge], answering([attack, forge], 0, 2, 1, Camp.SECT))).toEqual([
    Action.create({ power: Power.ATTACK, targets: [0] }),
    Action.create({ power: Power.FORGE, targets: [2, 1], camp: Camp.SECT }),
  ]);
});

test("a power that is half answered, or names one player twice, is not sent", () => {
  expect(chosen([forge], answering([forge], 2, 1))).toEqual([]);
  expect(chosen([forge], answering([forge], 2, 2, Camp.SECT))).toEqual([]);
});

test("a wolf Guard who turns to patrolling no longer attacks", () => {
  const answers = { ...answering(wolfGuard, Power.ATTACK, 1), ...answering(wolfGuard, Power.PATROL, District.MOULIN) };
  expect(chosen(wolfGuard, answers)).toEqual([Action.create({ power: Power.PATROL, district: District.MOULIN })]);
});

test("spying takes no choice but to do it", () => {
  const spy = [Offer.create({ power: Power.SPY })];
  expect(chosen(spy, {})).toEqual([]);
  expect(chosen(spy, answering(spy, Power.SPY))).toEqual([Action.create({ power: Power.SPY })]);
});

test("passing on one power keeps the other", () => {
  const offers = [attack, forge];
  const answers = answering(offers, 0, 2, 1, Camp.SECT);
  const left = chosen(offers, withoutGroup(answers, questionsFor(offers, answers), 0));
  expect(left.map(({ power }) => power)).toEqual([Power.FORGE]);
});

test("a reload finds every answer again", () => {
  const offers = [...wolfGuard, forge, Offer.create({ power: Power.MOTION, motions: [Motion.QUORUM] })];
  const actions = chosen(offers, answering(offers, Power.PATROL, District.MOULIN, 1, 0, Camp.SECT, Motion.QUORUM));
  expect(actions).toHaveLength(3);
  expect(chosen(offers, answersFrom(offers, actions))).toEqual(actions);
});
