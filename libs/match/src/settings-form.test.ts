import { Settings } from "@orrery/protocol/court/v1/court";
import { SeatMoved } from "@orrery/protocol/platform/v1/match";
import { expect, test } from "vitest";
import { shownOf, withDefaults } from "./rules/turns/settings.ts";
import { formOf } from "./settings-form.ts";

test("the others see a public setting's default, and never take a secret one for its default", () => {
  const settings = {
    message: Settings,
    defaults: { coinsToWin: 4 },
    ranges: { coinsToWin: { min: 1, max: 10 } },
    shown: ({ coinsToWin }) => ({ coinsToWin }),
  };
  expect(shownOf(settings)(Settings.create({ auction: true }))).toEqual({ coinsToWin: 4 });
  expect(formOf(settings).fields).toMatchObject([
    { name: "coinsToWin", isSecret: false },
    { name: "sides", isSecret: true },
    { name: "auction", isSecret: true },
  ]);
});

test("a default that a host could never turn off stops the start", () => {
  const settings = { message: Settings, defaults: { coinsToWin: 4 }, ranges: { coinsToWin: { min: 0, max: 9 } } };
  expect(() => formOf(settings)).toThrow("Make orrery.court.v1.Settings.coins_to_win optional");
});

test("a list that is left empty takes its default", () => {
  const settings = { message: SeatMoved, defaults: { waiting: [1, 2] } };
  const lists = [[], [3]].map((waiting) => withDefaults(settings, SeatMoved.create({ waiting })).waiting);
  expect(lists).toEqual([[1, 2], [3]]);
});
