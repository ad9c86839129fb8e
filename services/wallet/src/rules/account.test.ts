import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { scenario } from "@orrery/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { account, MAX_BALANCE } from "./account.ts";
import { allowanceView, DAY_MS } from "./allowance.ts";

const pay = (coins, { day = 0, festivals = [], ...more } = {}) => ({
  type: "PayReward",
  reward: { playerId: "ann", cause: "win", reason: "game", kind: RewardKind.EARN, coins, capped: false, ...more },
  earnedAtMs: day * DAY_MS,
  dailyCap: 100,
  festivals,
});
const spend = (coins) => ({ type: "SpendCoins", coins, cause: "fee", reason: "fee" });
const buyOwl = { type: "BuyItem", playerId: "ann", item: { id: "owl", kind: "avatar", price: 30 } };

test("spent coins cannot be spent again", () => {
  scenario(account).after(pay(50), spend(30)).when(spend(30)).thenRefused("not_enough_coins");
});

test.each([0, -1, 1.5, Number.NaN])("%d coins cannot be spent", (coins) => {
  scenario(account).after(pay(50)).when(spend(coins)).thenRefused("invalid_amount");
});

test("a bonus is an entry of its own kind, and a reward of nothing is no entry", () => {
  scenario(account)
    .when(pay(5, { kind: RewardKind.BONUS }))
    .thenEvents({ type: "CoinsEarned", kind: RewardKind.BONUS, coins: 5 })
    .when(pay(0))
    .thenEvents();
});

test("a reward must name its kind and its cause", () => {
  scenario(account)
    .when(pay(5, { kind: RewardKind.UNSPECIFIED }))
    .thenRefused("invalid_kind");
  scenario(account)
    .when(pay(5, { cause: "" }))
    .thenRefused("invalid_cause");
});

test("every EARN counts towards the cap of the day on which it was earned, whatever its game says", () => {
  scenario(account)
    .after(pay(80), pay(100, { day: 1 }))
    .when(pay(50, { capped: false }))
    .thenEvents({ coins: 20, withheld: 30, balanceAfter: 200 });
});

test("a bonus counts towards the cap only if it can be earned again", () => {
  scenario(account)
    .after(pay(500, { kind: RewardKind.BONUS }), pay(80))
    .when(pay(50, { kind: RewardKind.BONUS, capped: true }))
    .thenEvents({ coins: 20, withheld: 30, balanceAfter: 600 });
});

test("a player is told what is left today, and what was held back", () => {
  const { state } = scenario(account).after(pay(80, { cause: "one" }));
  expect(allowanceView(state.allowance, 100, 5)).toEqual({ dailyCap: 100, left: 20, renewsAtMs: DAY_MS, withheld: {} });
  const { allowance } = scenario(account).after(pay(80, { cause: "one" }), pay(50, { cause: "two" })).state;
  expect(allowanceView(allowance, 100, 5)).toMatchObject({ left: 0, withheld: { two: 30 } });
  expect(allowanceView(allowance, 100, DAY_MS).left).toBe(100);
});

const fair = { festivalId: "fair", coins: 500, game: "chess", startsAtMs: 2 * DAY_MS, endsAtMs: 4 * DAY_MS };
const atTheFair = (more) => pay(10, { day: 2, reason: "chess.win", festivals: [fair], ...more });

test("a festival pays its bonus with a player's first win, outside the cap, and only once", () => {
  scenario(account)
    .when(atTheFair({ capped: true }))
    .thenEvents({ coins: 10 }, { kind: RewardKind.BONUS, coins: 500, cause: "festival:fair", balanceAfter: 510 })
    .when(atTheFair({ day: 3 }))
    .thenEvents({ coins: 10 });
});

test.each([{ day: 1 }, { day: 4 }, { reason: "go.win" }, { kind: RewardKind.BONUS }])(
  "a festival pays nothing for a reward with %j",
  (difference) => {
    scenario(account).when(atTheFair(difference)).thenEvents({ coins: 10 });
  },
);

test("a balance stops at the most that it can hold", () => {
  scenario(account)
    .after(pay(MAX_BALANCE - 1, { kind: RewardKind.BONUS }))
    .when(pay(5))
    .thenEvents({ coins: 1, withheld: 4 });
});

test("an item is paid for and bought together, once", () => {
  scenario(account)
    .when(buyOwl)
    .thenRefused("not_enough_coins")
    .after(pay(100))
    .when(buyOwl)
    .thenEvents({ type: "CoinsSpent", coins: 30, cause: "shop:owl" }, { type: "ItemBought", itemId: "owl" })
    .when(buyOwl)
    .thenRefused("already_owned");
});

test("a correction goes either way, whole or not at all", () => {
  const correct = (coins) => ({ type: "CorrectBalance", coins, correctionId: "7" });
  scenario(account)
    .when(correct(30))
    .thenEvents({ type: "CoinsEarned", coins: 30, cause: "correction:7", balanceAfter: 30 })
    .when(correct(-31))
    .thenRefused("not_enough_coins")
    .when(correct(0))
    .thenRefused("invalid_amount")
    .when(correct(MAX_BALANCE - 29))
    .thenRefused("balance_too_high")
    .when(correct(-30))
    .thenEvents({ type: "CoinsSpent", coins: 30, reason: "operator.correction", balanceAfter: 0 });
});

test("after any commands the balance is the sum of the entries, and never below zero", async () => {
  const coins = fc.nat(200);
  const command = fc.oneof(
    coins.map(spend),
    fc.tuple(coins, fc.boolean()).map(([some, capped]) => pay(some, { capped })),
  );
  const property = fc.property(fc.array(command), (commands) => {
    const game = scenario(account);
    for (const each of commands) expect(game.when(each).state.balance).toBeGreaterThanOrEqual(0);
    const sum = game.history.reduce(
      (total, event) => total + (event.type === "CoinsSpent" ? -event.coins : event.coins),
      0,
    );
    expect(game.state.balance).toBe(sum);
  });
  await fc.assert(property, { seed: 1 });
});
