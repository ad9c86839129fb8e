import { StartRunRequest } from "@orrery/protocol/battle/v1/battle";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { arena, CONTENT, foe, minion, mystic, PLAYER, relic, seal } from "../../test/arena.ts";
import { choice, LEAVE, travelTo } from "./bot/moves.ts";
import { dailyTerms } from "./daily.ts";
import { summonerRules } from "./summoner.ts";

const doom = mystic("doom", [{ do: "damage", amount: 9999, to: "enemies" }], { keywords: ["innate", "retain"] });
const deck = [doom, ...Array.from({ length: 12 }, (_, index) => seal(`seal-${index}`))];
const DAY = Date.UTC(2030, 0, 1) / 86_400_000;

/** What two players' tries at one day's run start from. */
function tries() {
  return ["ada", "bob"].map((playerId) => {
    const request = StartRunRequest.create({ daily: true });
    const claim = {
      type: "ClaimRun",
      runId: playerId,
      playerId,
      request,
      daily: { day: DAY, seed: "the day", ...dailyTerms(DAY, CONTENT) },
    };
    return {
      ...scenario(summonerRules, { content: CONTENT, seed: playerId }).after(claim).state.active,
      playerId: PLAYER,
    };
  });
}

const FIRE_DECK = { attributes: ["ATTRIBUTE_FIRE"] };

test("each try at the daily run shuffles its own deck and rolls its own dice, against the same enemies", () => {
  const leader = foe("foe", { attack: 1, moves: [{ power: 100, lanes: "random" }] });
  const [ada, bob] = tries().map((setup) => {
    const run = arena({ deck, leader, minions: [minion("imp")] }, { ...setup, ...FIRE_DECK });
    const { hand, view } = run;
    const lanes = Array.from({ length: 8 }, () => run.endTurn().unit("foe").side.value.intent.lanes);
    return { hand, lanes, map: view.map, enemies: view.combat.enemies.map(({ key, health }) => [key, health]) };
  });
  expect(ada.hand).not.toEqual(bob.hand);
  expect(ada.lanes).not.toEqual(bob.lanes);
  expect([ada.map, ada.enemies]).toEqual([bob.map, bob.enemies]);
});

test("tries that fight for different lengths are made the same offers", () => {
  const relics = [relic("lure", [{ when: "combat-won", do: "offer" }])];
  const [ada, bob] = tries().map((setup, turns) => {
    const run = arena({ deck, relics, rows: ["combat", "shop"] }, { ...setup, ...FIRE_DECK, startingRelic: "lure" });
    const reward = run.endTurn(turns).cast("doom").stage;
    const lured = run.make(choice(0)).stage;
    return [reward, lured, run.make(LEAVE).make(travelTo(run.stage.nodeIds[0])).stage];
  });
  expect(ada).toMatchObject([{ cards: { length: 3 } }, { cards: { length: 3 } }, { wares: { length: 5 } }]);
  expect(ada).toEqual(bob);
});
