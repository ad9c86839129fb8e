import { Position } from "@orrery/protocol/battle/v1/cards";
import { RunSetup } from "@orrery/protocol/battle/v1/events";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { arena, CONTENT, minion, mystic, seal } from "../../../test/arena.ts";
import { isFavourable, matchupOf } from "../../shared/stars/index.ts";
import { botMove } from "../bot/bot.ts";
import { END_TURN, LEAVE, travelTo } from "../bot/moves.ts";
import { PAIRS } from "../daily.ts";
import { makeMove } from "../moves.ts";
import { startTable } from "../run.ts";
import { isFighting } from "../state.ts";
import { Table } from "../table.ts";
import { plainView, runView } from "../views/run.ts";

const SETUPS = PAIRS.flatMap((attributes) =>
  [1, 2, 3, 4].map((deal) => RunSetup.create({ seed: `first/${deal}`, attributes, difficulty: 1 })),
);

function firstFight(setup) {
  const { run, catalog } = startTable(setup, CONTENT);
  for (const move of [LEAVE, travelTo(1)]) makeMove(new Table(run, catalog), move);
  return { run, catalog };
}

const playing = (style) => (view) => botMove(style, view, CONTENT, new Random("bot"));

/** Plays as the bot does, but leaves every seal in attack position. */
const neverDefending = (style) => (view) => {
  const { action } = playing(style)(view);
  if (action.$case === "switchPosition") return END_TURN;
  if (action.value.position === Position.DEFENCE) action.value.position = Position.ATTACK;
  return { action };
};

function averageOf(player) {
  const total = { healthLost: 0, turns: 0, felledHim: 0, survived: 0 };
  for (const setup of SETUPS) {
    const { run, catalog } = firstFight(setup);
    while (isFighting(run)) {
      const table = new Table(run, catalog);
      expect(makeMove(table, player(plainView(table)))).toBeUndefined();
    }
    total.healthLost += run.maxHealth - run.health;
    total.turns += run.combat.turn;
    total.felledHim += Number(run.combat.departed.some(({ key, health }) => key === "the-gatekeeper" && health === 0));
    total.survived += Number(run.health > 0);
  }
  return Object.fromEntries(Object.entries(total).map(([name, sum]) => [name, sum / SETUPS.length]));
}

test("the Gatekeeper falls only to stars, and is harmless only to defenders, but ends nobody's run", () => {
  const [careful, starBlind] = ["competent", "star-blind"].map(playing).map(averageOf);
  const [undefended, careless] = ["competent", "star-blind"].map(neverDefending).map(averageOf);
  expect(careful.felledHim).toBe(1);
  expect(careful.turns).toBeLessThan(2.5);
  expect(careful.healthLost).toBeLessThan(10);
  expect(starBlind.felledHim).toBeLessThan(0.5);
  expect(undefended.healthLost).toBeGreaterThan(100);
  expect(careless.healthLost).toBeGreaterThan(250);
  expect(careless.survived).toBe(1);
});

test("whatever the deck, the first hand holds a card that breaks a lantern, and a seal to defend with", () => {
  for (const setup of SETUPS) {
    const { combat, cards } = runView(firstFight(setup).run, CONTENT);
    const lanterns = combat.enemies.filter(({ keywords }) => keywords.includes("brittle"));
    const breaks = ({ cardId, targets }, lantern) =>
      isFavourable(matchupOf(cards[cardId].star, lantern)) ||
      targets.some(({ unitId, lethal }) => unitId === lantern.id && lethal);
    expect(new Set(lanterns.map(({ star }) => star)).size).toBe(2);
    expect(combat.hand.some((held) => lanterns.some((lantern) => breaks(held, lantern)))).toBe(true);
    expect(combat.hand.some(({ cardId }) => cards[cardId].health > 0)).toBe(true);
  }
});

test("a Brittle enemy falls to a seal or a mystic with the upper hand, and to no other", () => {
  const bolt = (star) => mystic(star, [{ do: "strike", amount: 10, star, to: "enemy" }]);
  const deck = [seal("ox"), seal("mole", { star: "earth" }), bolt("earth"), bolt("fire")];
  const fight = () => arena({ deck, minions: [minion("glass", { health: 900, keywords: ["brittle"] })] });
  expect(fight().summon("ox").attack("ox", "glass").cast("fire", "glass").unit("glass").health).toBe(840);
  expect(fight().summon("mole").attack("mole", "glass").unit("glass")).toBeUndefined();
  expect(fight().cast("earth", "glass").unit("glass")).toBeUndefined();
});
