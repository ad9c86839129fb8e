import { expect, test } from "vitest";
import { arena, DEFENCE, foe, minion, mystic, seal } from "../../test/arena.ts";
import { adviceFor } from "./advice.ts";
import { blowsOn } from "./blows.ts";
import { cardEdges, sealEdges } from "./edges.ts";

const keys = (units) => units.map(({ key }) => key);
const lanesOf = (unit) => [0, 1, 2].map((lane) => blowsOn(lane, unit, unit.side.value.intent));

test("an intent gives each lane the damage that will be dealt there, not the bare attack", () => {
  const leader = foe("foe", { attribute: "fire", star: "fire", attack: 100, moves: [{ power: 100, lanes: "all" }] });
  const deck = [seal("tree", { star: "forest", health: 500 }), seal("fish", { attribute: "water", health: 500 })];
  const run = arena({ deck, leader }).summon("tree", 0).summon("fish", 1, DEFENCE);
  expect(lanesOf(run.unit("foe"))).toEqual(["143", "77", "110"]);
  run.endTurn();
  expect([500 - run.unit("tree").health, 500 - run.unit("fish").health, 500 - run.view.health]).toEqual([143, 77, 110]);
});

test("blows that differ are listed, and a stunned enemy shows none", () => {
  const leader = foe("foe", { attack: 100, moves: [{ power: 100, blows: 2, lanes: "sides" }] });
  const stun = mystic("stun", [{ do: "give", status: "stun", to: "enemy" }]);
  const run = arena({ deck: [seal("fish", { star: "water" }), stun], leader }).summon("fish", 0);
  expect(lanesOf(run.unit("foe"))).toEqual(["130+100", "", "100×2"]);
  expect(lanesOf(run.cast("stun", "foe").unit("foe"))).toEqual(["", "", ""]);
});

test("seals and mystics name the enemies that they beat, and a seal those that beat it where it stands", () => {
  const bolt = mystic("bolt", [{ do: "strike", amount: 10, star: "earth", to: "enemy" }]);
  const run = arena({ deck: [seal("fish", { star: "water" }), bolt], minions: [minion("imp", { star: "fire" })] });
  const edges = ({ beats, fears }) => [keys(beats), keys(fears)];
  const inHand = (key) => edges(cardEdges(run.combat.hand[run.hand.indexOf(key)], run.view, run.combat));
  expect([inHand("fish"), inHand("bolt")]).toEqual([
    [["imp"], ["foe"]],
    [["foe"], []],
  ]);
  expect(edges(sealEdges(run.summon("fish", 0, DEFENCE).unit("fish"), run.combat))).toEqual([["imp"], []]);
});

test("advice follows the board: guard the Leader's lane, then play the star that wins, then strike with it", () => {
  const leader = foe("foe", { attack: 200, moves: [{ power: 100, lanes: "centre" }] });
  const run = arena({ deck: [seal("ox"), seal("mole", { star: "earth" })], leader });
  const advice = () => adviceFor(run.view, run.combat);
  expect(advice()).toMatchObject({ kind: "guard", lane: 1 });
  run.summon("ox", 1);
  expect(advice()).toMatchObject({ kind: "turn", seal: { key: "ox" } });
  run.switch("ox");
  expect(advice()).toMatchObject({ kind: "play", card: { key: "mole" }, enemy: { key: "foe" } });
  run.summon("mole", 0);
  expect(advice()).toMatchObject({ kind: "strike", seal: { key: "mole" }, enemy: { key: "foe" } });
  run.attack("mole");
  expect(advice()).toBeUndefined();
});
