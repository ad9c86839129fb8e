import { expect, test } from "vitest";
import { arena, CONTENT, foe, minion, mystic, relic, seal } from "../../../test/arena.ts";

const ox = seal("ox");
const striking = { moves: [{ power: 100, lanes: "centre" }] };
const stray = (amount) => ({ do: "damage", amount, to: "random-enemy" });
const intentOf = (run, key) => run.unit(key).side.value.intent;

test("an attack's preview counts the relic that it sets off", () => {
  const sextant = CONTENT.relics.find(({ key }) => key === "sextant");
  const deck = [seal("sun", { attack: 49, star: "sun" })];
  const run = arena({ deck, relics: [sextant], leader: foe("foe", { star: "moon" }) }).summon("sun");
  expect(run.unit("sun").side.value.targets).toMatchObject([
    { hit: { damage: 64 }, healthLost: 84, chance: undefined },
  ]);
  expect(run.attack("sun").unit("foe").health).toBe(916);
});

test("an attack's preview tells what it costs the attacker", () => {
  const thorny = { when: "summoned", do: "give", status: "thorns", amount: 150, to: "self" };
  const run = arena({ deck: [ox], leader: foe("foe", { abilities: [thorny] }) }).summon("ox");
  const { id, side } = run.unit("ox");
  expect(side.value.targets[0].others).toMatchObject([{ unitId: id, healthLost: 100, lethal: true }]);
});

test("the Banner is not called safe while Cinders is held", () => {
  const run = arena({ deck: [{ ...CONTENT.cards.find(({ key }) => key === "cinders"), key: "held" }] });
  expect(run.combat.bannerThreat).toBe(20);
  expect(run.endTurn().view.health).toBe(480);
});

test("an intent shows the attack that the enemy will have by its turn", () => {
  const herald = minion("herald", { moves: [{ effects: [{ do: "boost", attack: 15, to: "leader" }] }] });
  const run = arena({ leader: foe("foe", striking), minions: [herald] });
  expect([intentOf(run, "foe").attack, run.combat.bannerThreat]).toEqual([75, 75]);
});

test("a seal that will be reborn is not forecast to fall", () => {
  const phoenix = seal("phoenix", {
    health: 60,
    abilities: [{ when: "summoned", do: "give", status: "rebirth", to: "self" }],
  });
  const run = arena({ deck: [phoenix], leader: foe("foe", striking) }).summon("phoenix");
  expect(run.unit("phoenix").side.value).toMatchObject({ threat: 60, threatLethal: false });
});

test("what a random target decides is given as a range, and is certain where it has no choice", () => {
  const deck = [mystic("spark", [{ do: "damage", amount: 70, to: "enemy" }, stray(30)])];
  const [onImp] = arena({ deck, minions: [minion("imp")] }).combat.hand[0].targets;
  expect(onImp).toMatchObject({
    healthLost: 70,
    lethal: false,
    chance: { mostLost: 100, mayFall: true, rough: false },
  });
  expect(arena({ deck }).combat.hand[0].targets).toMatchObject([{ healthLost: 100, chance: undefined }]);
});

test("a blow that chance may prevent is marked, and the others are not", () => {
  const relics = [relic("sling", [{ when: "turn-end", ...stray(100) }])];
  const run = arena({ relics, leader: foe("foe", striking), minions: [minion("imp", { moves: [{ power: 50 }] })] });
  expect(run.combat).toMatchObject({ bannerThreat: 60, bannerThreatChance: { mostLost: 90, mayFall: false } });
  expect([intentOf(run, "imp").byChance, intentOf(run, "foe").byChance]).toEqual([true, false]);
});

test.each([
  ["too many rolls to try", Array(7).fill(stray(1))],
  [
    "a count of cards that are yet to be drawn",
    [{ do: "redraw" }, { do: "entomb", amount: 1 }, { ...stray(9), per: "fallen" }],
  ],
])("a figure that rests on %s is marked as rough", (_, effects) => {
  const deck = [mystic("spell", effects, { keywords: ["innate"] }), ...Array(12).fill(ox)];
  const run = arena({ deck, minions: [minion("imp")] });
  const { targets } = run.combat.hand[run.hand.indexOf("spell")];
  expect(targets).toMatchObject([{ chance: { rough: true } }, { chance: { rough: true } }]);
});
