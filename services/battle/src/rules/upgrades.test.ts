import { expect, test } from "vitest";
import { ATTACK, arena, CONTENT, DEFENCE, foe, minion, mystic, seal } from "../../test/arena.ts";
import { upgraded } from "./upgrades.ts";

const { upgrades } = CONTENT;
const bolt = mystic("bolt", [{ do: "damage", amount: 10, to: "enemy" }]);

/** The ox and the bolt have the upgrade, if it fits. The foe strikes the middle lane, and the ox's star beats the imp's. */
function fightWith(upgrade) {
  const own = [seal("ox"), bolt].map((card) =>
    upgrade && upgrade.fits === card.kind ? upgraded(card, upgrade) : card,
  );
  const deck = [...own, seal("yak"), mystic("spell", [{ do: "barrier", amount: 1 }])];
  const leader = foe("foe", { attack: 110, moves: [{ power: 100, lanes: "centre" }] });
  return arena({ deck, leader, minions: [minion("imp", { star: "dark", health: 60 })] });
}

const damage = ({ combat }) => 1060 - combat.enemies.reduce((sum, { health }) => sum + health, 0);
const mana = ({ combat }) => combat.mana;
const oxAttacks = (run) => run.unit("ox").side.value.attacksLeft;
const oxCanAttack = (run) => Number(run.unit("ox").side.value.attackRefusal === "");
const ox =
  (slot, position = ATTACK) =>
  (run) =>
    run.summon("ox", slot, position);
const oxHits = (target, slot) => (run) => ox(slot)(run).attack("ox", target);
const ending = (play) => (run) => play(run).endTurn();

/** Two ways to play the card, and what is gained by the first. */
const PLAYS = {
  lurking: [oxHits("foe", 4), oxHits("foe", 1), damage],
  stalwart: [ending(ox(2)), ending(ox(5)), (run) => run.status("ox", "shield")],
  wheeling: [(run) => ox(1, DEFENCE)(run).switch("ox"), ox(1), damage],
  wary: [ending(oxHits("foe", 1)), ending(ox(1)), (run) => Number(run.unit("ox")?.position === DEFENCE)],
  cunning: [oxHits("imp"), oxHits("foe"), mana],
  relentless: [oxHits("imp"), oxHits("foe"), oxAttacks],
  volatile: [ending(ox(1)), ending(ox(2)), damage],
  mentoring: [(run) => ox(4)(run.summon("yak")), (run) => ox(4)(run).summon("yak"), (run) => run.unit("yak").attack],
  vengeful: [ending(ox(1, DEFENCE)), ending(ox(1)), damage],
  charging: [ox(1), (run) => ox(1, DEFENCE)(run).switch("ox"), damage],
  vigilant: [ox(1, DEFENCE), ox(1), oxCanAttack],
  chained: [(run) => run.cast("spell").cast("bolt", "foe"), (run) => run.cast("bolt", "foe").cast("spell"), mana],
  smouldering: [(run) => run.endTurn(), (run) => run.cast("bolt", "foe").endTurn(), damage],
  patient: [(run) => run.endTurn(), (run) => run.cast("bolt", "foe").endTurn(), keptBolt],
  frenzied: [oxHits("foe"), (run) => ox(1, DEFENCE)(run), oxCanAttack],
};

function keptBolt(run) {
  const moves = run.logged("cardMoved").filter(({ cardId }) => run.view.cards[cardId].key === "bolt");
  return Number(moves.length === 1);
}

test.each(Object.entries(PLAYS))("%s rewards one way of playing its card over another", (key, [one, other, gain]) => {
  const edge = (upgrade) => gain(one(fightWith(upgrade))) - gain(other(fightWith(upgrade)));
  expect(edge(upgrades.find((upgrade) => upgrade.key === key))).toBeGreaterThan(edge(undefined));
});

test("at least half of the upgrades do so", () => {
  expect(upgrades.filter(({ key }) => key in PLAYS).length * 2).toBeGreaterThanOrEqual(upgrades.length);
});
