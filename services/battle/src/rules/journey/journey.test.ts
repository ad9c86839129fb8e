import { Attribute, Rarity } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { NodeKind, RunMode } from "@orrery/protocol/battle/v1/run";
import { Random } from "@orrery/rules";
import { describe, expect, test } from "vitest";
import { arena, CONTENT, foe, mystic, PLAYER, Playing, relic, seal } from "../../../test/arena.ts";
import * as schemas from "../../seeds/schemas/index.ts";
import { choice, HEAL, LEAVE, picking, travelTo, upgrading } from "../bot/moves.ts";
import { closingOf, dayOf, PAIRS } from "../daily.ts";
import { drawMap } from "./map.ts";

const doom = mystic("doom", [{ do: "damage", amount: 9999, to: "enemies" }]);
const ox = seal("ox");
const onward = (run) => run.make(travelTo(run.stage.nodeIds[0]));
const upgrades = (...keys) => CONTENT.upgrades.filter(({ key }) => keys.includes(key));
const words = { en: "words", fr: "mots" };

function meeting(options, more = {}) {
  const filled = options.map(({ effects, ...option }) => ({
    label: words,
    outcomes: [{ story: words, effects }],
    ...option,
  }));
  const encounters = [
    schemas.encounter.parse({ key: "meeting", name: words, icon: "x", text: words, options: filled }),
  ];
  return arena({ deck: [ox, doom], rows: ["encounter"], encounters, ...more });
}

test.each(PAIRS)("%s and %s start with twelve cards of those attributes", (...attributes) => {
  const { deck, cards } = new Playing(CONTENT, { attributes }).view;
  expect(
    deck
      .map((id) => attributes.indexOf(cards[id].attribute))
      .sort()
      .join(""),
  ).toBe("000000111111");
});

test("every map branches, never crosses, and leads from each node to the boss", () => {
  for (let seed = 0; seed < 100; seed++) {
    const nodes = drawMap(CONTENT.acts[seed % 3], new Random(`${seed}`));
    const edges = nodes.flatMap((from) => from.next.map((id) => [from, nodes[id - 1]]));
    expect(nodes.filter(({ next }) => next.length === 0)).toMatchObject([{ kind: NodeKind.BOSS }]);
    expect(nodes.filter((node) => node.row > 0 && !edges.some(([, to]) => to === node))).toEqual([]);
    expect(nodes.some(({ next }) => next.length > 1)).toBe(true);
    expect(
      edges.filter(
        ([a, b]) =>
          b.row !== a.row + 1 || edges.some(([c, d]) => c.row === a.row && c.column < a.column && d.column > b.column),
      ),
    ).toEqual([]);
  }
});

test("a run opens with a choice of relics, and then follows the paths", () => {
  const run = new Playing(CONTENT);
  const { key } = run.stage.relics[1];
  expect(run.refusalOf(travelTo(1))).toBe("wrong_stage");
  expect(run.make(choice(1)).view.relics).toMatchObject([{ key }]);
  expect(run.refusalOf(travelTo(run.view.map.nodes.length))).toBe("node_unreachable");
});

describe("a victory", () => {
  test("pays gold and offers three cards of the run's attributes, to take or to skip", () => {
    const win = () => arena({ deck: [doom], tuning: { gold: 0, goldenPercent: 100 } }).cast("doom");
    const { cards, gold } = win().stage;
    expect(new Set(cards.map(({ key }) => key)).size).toBe(3);
    for (const card of cards)
      expect([Attribute.FIRE, Attribute.WATER, Attribute.UNSPECIFIED]).toContain(card.attribute);
    expect(gold).toBeGreaterThan(0);
    expect(win().make(LEAVE).view).toMatchObject({ gold, deck: [1] });
    expect(win().make(choice(2)).view.cards[2]).toMatchObject({ key: cards[2].key, golden: true, upgradeSlots: 2 });
    expect(win().refusalOf(choice(3))).toBe("invalid_choice");
  });

  test("offers the same cards on a seed, however the fight went", () => {
    expect(
      arena({ deck: [doom] })
        .endTurn(3)
        .cast("doom").stage,
    ).toEqual(arena({ deck: [doom] }).cast("doom").stage);
  });

  test("over an elite also gives a relic", () => {
    expect(
      arena({ deck: [doom], rows: ["elite"], relics: [relic("own", []), relic("prize", [])] }).cast("doom").view.relics,
    ).toHaveLength(2);
  });

  test("over a boss offers rare cards and boss relics, heals, and opens the next act", () => {
    const wound = mystic("wound", [{ do: "bleed", amount: 400 }]);
    const { content } = arena({ deck: [doom, wound], tuning: { actHealPercent: 75 } });
    const run = new Playing({ ...content, acts: [...content.acts, ...content.acts], relics: CONTENT.relics }).make(
      LEAVE,
    );
    onward(onward(run).cast("doom").make(LEAVE)).cast("wound").cast("doom");
    expect(run.stage.cards.map(({ rarity }) => rarity)).toEqual(Array(3).fill(Rarity.RARE));
    expect(run.make(LEAVE).stage.relics.map(({ rarity }) => rarity)).toEqual(Array(3).fill(Rarity.BOSS));
    expect(run.make(LEAVE).view).toMatchObject({ health: 400, map: { act: 2, path: [] }, stage: { $case: "travel" } });
  });
});

test("a relic that is earned outside the battle is never on offer", () => {
  const earned = CONTENT.relics.filter(({ rarity }) => rarity === Rarity.STARTER);
  expect(earned).toHaveLength(7);
  expect(new Playing({ ...CONTENT, relics: earned }).view.stage.$case).toBe("travel");
});

describe("a rest", () => {
  test("heals or upgrades, and not both", () => {
    const rest = () =>
      onward(
        meeting([{ effects: [{ do: "bleed", amount: 300 }] }], {
          rows: ["encounter", "rest"],
          upgrades: upgrades("keen"),
        }).make(choice(0), LEAVE),
      );
    expect(rest().make(HEAL).view.health).toBe(375);
    expect(rest().refusalOf(upgrading(2, "keen"))).toBe("card_not_eligible");
    expect(rest().refusalOf(upgrading(1, "stout"))).toBe("invalid_choice");
    const upgraded = rest().make(upgrading(1, "keen"));
    expect(upgraded.view.cards[1]).toMatchObject({ attack: 80, upgrades: [{ key: "keen" }] });
    expect(rest().stage.offers[0].upgraded).toEqual([upgraded.view.cards[1]]);
    expect(upgraded.refusalOf(HEAL)).toBe("wrong_stage");
  });

  test.each([
    ["a standard card takes one upgrade", [], 1],
    ["a golden card takes two", [Attribute.FIRE], 2],
  ])("%s", (_, golden, slots) => {
    const run = arena({ deck: [ox], rows: ["rest", "rest", "rest"], upgrades: upgrades("keen") }, { golden });
    for (let slot = 0; slot < slots; slot++) onward(run.make(upgrading(1, "keen")));
    expect(run.stage.offers).toEqual([]);
    expect(run.view.cards[1].attack).toBe(50 + 30 * slots);
  });

  test("an upgrade changes both what a mystic says and what it does", () => {
    const bolt = mystic("bolt", [{ do: "damage", amount: 100, to: "enemy" }]);
    const run = onward(
      arena({ deck: [bolt], rows: ["rest"], upgrades: upgrades("potent") }).make(upgrading(1, "potent")),
    );
    expect(run.view.cards[1].text).toEqual({
      en: "Deal 160 damage to an enemy.",
      fr: "Inflige 160 dégâts à un ennemi.",
    });
    expect(run.cast("bolt", "foe").unit("foe").health).toBe(840);
  });
});

test("a shop sells cards, relics and one removal, to those who can pay", () => {
  const shop = (gold) =>
    arena({ deck: [ox, ox, ox], rows: ["shop"], relics: CONTENT.relics, tuning: { gold } }, { startingRelic: "" });
  expect([choice(0), picking(1)].map((move) => shop(0).refusalOf(move))).toEqual([
    "not_enough_gold",
    "not_enough_gold",
  ]);
  const run = shop(900);
  const { wares, removalPrice } = run.stage;
  run.make(choice(0), choice(5), picking(1));
  expect(run.view).toMatchObject({ gold: 900 - wares[0].price - wares[5].price - removalPrice, deck: [2, 3, 4] });
  expect(run.view.relics.at(-1).key).toBe(wares[5].item.value.key);
  expect([choice(0), picking(2)].map((move) => run.refusalOf(move))).toEqual(["sold_out", "sold_out"]);
});

describe("an encounter", () => {
  const outcome = (...effects) =>
    meeting([{ effects }], { relics: [relic("own", []), relic("prize", [])] }).make(choice(0), LEAVE);

  test("must be answered, and says which options are out of reach", () => {
    const run = meeting([{ price: 999 }, { needs: "dragon" }, { price: 10 }, {}], { tuning: { gold: 50 } });
    expect(run.stage.options.map(({ refusal }) => refusal)).toEqual(["not_enough_gold", "requirement_unmet", "", ""]);
    expect([choice(0), choice(1), LEAVE].map((move) => run.refusalOf(move))).toEqual([
      "not_enough_gold",
      "requirement_unmet",
      "wrong_stage",
    ]);
    expect(run.make(choice(2)).view).toMatchObject({ gold: 40, stage: { $case: "story" } });
  });

  test("never ends the run", () => {
    expect(outcome({ do: "bleed", amount: 9999 }).view.health).toBe(1);
    expect(outcome({ do: "fortify", amount: -9999 }).view).toMatchObject({ health: 1, maxHealth: 1 });
  });

  test("can give and change cards and relics", () => {
    const picked = (purpose) => outcome({ do: "pick", purpose }).make(picking(1));
    const deckOf = (run) => run.keys(run.view.deck);
    expect(deckOf(outcome({ do: "gain-card", card: "doubt" }))).toEqual(["ox", "doom", "doubt"]);
    expect(outcome({ do: "gain-relic" }).view.relics).toHaveLength(2);
    expect(outcome({ do: "offer", only: "knight" }).stage.cards.map(({ tribe }) => tribe)).toEqual(
      Array(3).fill("knight"),
    );
    expect(outcome({ do: "upgrade" }).stage.offers).toHaveLength(3);
    expect(deckOf(picked("remove"))).toEqual(["doom"]);
    expect(deckOf(picked("duplicate"))).toEqual(["ox", "doom", "ox"]);
    expect(picked("gild").view.cards[1].upgradeSlots).toBe(2);
    expect(picked("transform").view).toMatchObject({ deck: [2, 3], cards: { 3: { rarity: Rarity.UNCOMMON } } });
  });

  test("can lead to a fight, with its rewards", () => {
    expect(outcome({ do: "ambush" }).cast("doom").view).toMatchObject({
      stage: { $case: "cardReward" },
      relics: { length: 2 },
    });
  });
});

describe("the end of a run", () => {
  const tuning = {
    scorePerCoin: 2,
    points: { floor: 10, elite: 30, boss: 100, flawless: 10, aligned: 1, victory: 300 },
  };
  const atBoss = (setup) =>
    onward(
      arena({ deck: [doom], tuning }, setup)
        .cast("doom")
        .make(LEAVE),
    );

  test("a victory pays its score in coins, and tells the seed", () => {
    const run = atBoss({ unlocks: 2 }).cast("doom");
    run.game.thenIncludes({
      type: "RewardEarned",
      playerId: PLAYER,
      coins: 245,
      reason: "battle.run",
      cause: "battle:run:run",
      capped: true,
    });
    expect(run.view).toMatchObject({
      score: 490,
      stage: { value: { outcome: Outcome.VICTORY, seed: "seed", unlockedDifficulty: 2 } },
    });
  });

  test("a finished run earns achievements, unless it is unranked", () => {
    const bonuses = (run) =>
      run.game.history
        .filter(({ kind }) => kind === "REWARD_KIND_BONUS")
        .map(({ cause }) => cause.replace("battle:achievement:", ""));
    expect(bonuses(atBoss().cast("doom"))).toEqual(["first_boss", "victory"]);
    expect(atBoss().cast("doom").view.stage.value.feats.reasons).toEqual(
      ["first_boss", "victory"].map((name) => `battle.achievement.${name}`),
    );
    expect(bonuses(atBoss({ difficulty: 5 }).cast("doom"))).toContain("summit");
    expect(bonuses(atBoss({ mode: RunMode.DAILY, day: Date.UTC(2030, 0, 1) / 86_400_000 }).endTurn(50))).toEqual([
      "daily",
    ]);
    expect(bonuses(atBoss({ mode: RunMode.UNRANKED }).cast("doom"))).toEqual([]);
  });

  test("a defeat pays too, and an abandoned run does not", () => {
    atBoss().endTurn(50).game.thenIncludes({ type: "RewardEarned", coins: 10 });
    atBoss().game.when({ type: "AbandonRun", playerId: PLAYER }).thenEvents({ type: "RunEnded", coins: 0 });
  });

  test("a loss in the first fight pays nothing", () => {
    arena({ leader: foe("foe", { attack: 999, moves: [{ power: 100 }] }) })
      .endTurn()
      .game.thenEvents({ type: "MoveMade" }, { type: "RunEnded", coins: 0 });
  });

  test("a daily run keeps its seeds secret", () => {
    const day = dayOf(atBoss().game.nowMs);
    const daily = atBoss({ mode: RunMode.DAILY, day, contender: true, seed: "secret", combatSeed: "own secret" }).cast(
      "doom",
    );
    daily.game.thenIncludes({ type: "RunEnded", leaderboardDay: day });
    expect(JSON.stringify(daily.view)).not.toContain("secret");
  });

  test("a daily run takes moves until the next day ends, and can then only be abandoned", () => {
    const day = dayOf(atBoss().game.nowMs);
    const run = atBoss({ mode: RunMode.DAILY, day, contender: true });
    run.game.nowMs = closingOf(day) - 1;
    const { game, view } = run.endTurn();
    game.later(1).when({ type: "MakeMove", playerId: PLAYER, step: view.step }).thenRefused("daily_closed");
    game.when({ type: "AbandonRun", playerId: PLAYER }).thenEvents({ type: "RunEnded", leaderboardDay: day });
  });

  test("a higher difficulty has stronger enemies, a curse and a higher score", () => {
    const run = atBoss({ difficulty: 5 });
    expect(run.unit("foe").health).toBe(CONTENT.difficulties[4].enemyHealthPercent * 10);
    expect(run.view.deck).toHaveLength(2);
    expect(run.cast("doom").view.score).toBe(980);
  });
});
