import { Zone } from "@orrery/protocol/battle/v1/log";
import { RunView } from "@orrery/protocol/battle/v1/run";
import { expect, test } from "vitest";
import { advance, entriesBetween } from "./replay.ts";

const entry = (sequence, $case, value) => ({ sequence, step: 2, what: { $case, value } });
const fight = (fields) => RunView.create({ floor: 1, stage: { $case: "fight", value: {} }, ...fields });

const before = fight({
  health: 100,
  log: [entry(4, "chainCut", {})],
  combat: { hand: [{ cardId: 1 }], deck: [2], seals: [{ id: 7, health: 30 }] },
});
const after = fight({
  log: [
    ...before.log,
    entry(5, "cardMoved", { cardId: 1, from: Zone.HAND, to: Zone.DISCARD }),
    entry(6, "damaged", { targetId: 7, health: 0 }),
    entry(7, "unitLeft", { unitId: 7 }),
    entry(8, "damaged", { targetId: 0, health: 80 }),
    entry(9, "cardMoved", { cardId: 2, from: Zone.DECK, to: Zone.HAND }),
  ],
  combat: { hand: [{ cardId: 2, cost: 3 }], departed: [{ id: 7 }] },
});

test("the enemy's turn is shown one blow at a time", () => {
  let view = before;
  const frames = entriesBetween(before, after).map((next) => {
    view = advance(view, next, after);
    return [view.health, view.combat.seals.map(({ health }) => health), view.combat.hand.map(({ cost }) => cost)];
  });
  expect(frames).toEqual([
    [100, [30], []],
    [100, [0], []],
    [100, [], []],
    [80, [], []],
    [80, [], [3]],
  ]);
  expect(view.combat).toMatchObject({ deck: [], discard: [1] });
});

test("a device that missed part of the log, or a whole floor, jumps to the present", () => {
  expect(entriesBetween(before, { ...after, log: after.log.slice(2) })).toEqual([]);
  expect(entriesBetween(before, { ...after, floor: 2 })).toEqual([]);
});
