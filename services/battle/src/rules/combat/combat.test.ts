import { Position } from "@orrery/protocol/battle/v1/cards";
import { Departure, Outcome, Phase } from "@orrery/protocol/battle/v1/log";
import { describe, expect, test } from "vitest";
import { ATTACK, arena, DEFENCE, foe, minion, mystic, PLAYER, seal } from "../../../test/arena.ts";
import { attacking, casting, choice, END_TURN, summoning, switching } from "../bot/moves.ts";
import { MAX_CHAIN, MAX_HAND, MAX_TURNS } from "../limits.ts";

const wolf = seal("wolf", { cost: 2 });
const ox = seal("ox");
const bolt = (amount, ...more) => mystic("bolt", [{ do: "damage", amount, to: "enemy" }, ...more]);
const brute = (attack, fields = {}) => foe("foe", { attack, moves: [{ power: 100, lanes: "centre" }], ...fields });

describe("a turn", () => {
  test("passes through four phases, then refills mana and draws five", () => {
    const run = arena({ deck: Array(12).fill(wolf) }).summon("wolf");
    expect(run.combat).toMatchObject({ mana: 3, maxMana: 5, hand: { length: 4 }, deck: { length: 7 } });
    run.endTurn();
    expect(run.logged("phaseBegan").map(({ phase }) => phase)).toEqual([
      Phase.START,
      Phase.ACTION,
      Phase.END,
      Phase.ENEMY,
      Phase.START,
      Phase.ACTION,
    ]);
    expect(run.combat).toMatchObject({
      turn: 2,
      mana: 5,
      hand: { length: 5 },
      discard: { length: 4 },
      deck: { length: 2 },
    });
  });

  test("discards the hand, but for a card that says otherwise", () => {
    const kept = seal("kept", { keywords: ["retain", "innate"] });
    const gone = seal("gone", { keywords: ["fleeting", "innate"] });
    const run = arena({ deck: [...Array(10).fill(ox), kept, gone] }).endTurn();
    expect(run.hand).toEqual(["kept", "ox", "ox", "ox", "ox", "ox"]);
    expect(run.keys(run.combat.shrine)).toEqual(["gone"]);
  });

  test("an empty deck takes the discard pile, and never the Shrine", () => {
    const run = arena({ deck: [bolt(10), ox, wolf] })
      .cast("bolt", "foe")
      .endTurn(3);
    expect(run.hand.toSorted()).toEqual(["ox", "wolf"]);
    expect(run.keys(run.combat.shrine)).toEqual(["bolt"]);
    expect(run.logged("deckRefilled")).toEqual(Array(3).fill({ cards: 2 }));
  });

  test("a hand holds ten cards", () => {
    const run = arena({
      deck: [...Array(20).fill(ox), mystic("greed", [{ do: "draw", amount: 15 }], { keywords: ["innate"] })],
    });
    expect(run.cast("greed").hand).toHaveLength(MAX_HAND);
  });

  test("enemies grow stronger each turn after the tenth", () => {
    const run = arena({ leader: foe("foe", { attack: 100 }) }).endTurn(9);
    const attacks = [10, 11, 12].map(() => [run.combat.turn, run.unit("foe").attack, run.endTurn()].slice(0, 2));
    expect(attacks).toEqual([
      [10, 100],
      [11, 115],
      [12, 132],
    ]);
  });

  test("a combat that nobody can end is lost at last", () => {
    expect(arena({}).endTurn(MAX_TURNS).stage.outcome).toBe(Outcome.DEFEAT);
  });
});

describe("a seal", () => {
  test("attacks any enemy once a turn for 1 mana, even as it arrives", () => {
    const run = arena({ deck: [wolf], minions: [minion("imp")] })
      .summon("wolf", 5)
      .attack("wolf");
    expect([run.unit("foe").health, run.combat.mana]).toEqual([950, 2]);
    expect(run.refusalOf(attacking(run.unit("wolf").id, run.unit("imp").id))).toBe("already_attacked");
    expect(run.endTurn().attack("wolf", "imp").unit("imp").health).toBe(50);
  });

  test("attacks for what its card says", () => {
    const run = arena({ deck: [seal("swift", { attackCost: 0 }), seal("giant", { cost: 4, attackCost: 2 })] });
    run.summon("swift", 0).summon("giant", 1).attack("swift");
    expect(run.combat.mana).toBe(1);
    expect(run.refusalOf(attacking(run.unit("giant").id, 1))).toBe("not_enough_mana");
  });

  test("switches once a turn, not after attacking, and cannot attack in defence", () => {
    const run = arena({ deck: [ox] }).summon("ox", 0, DEFENCE);
    const { id } = run.unit("ox");
    expect(run.refusalOf(attacking(id, 1))).toBe("seal_defending");
    expect(run.switch("ox").refusalOf(switching(id))).toBe("already_switched");
    expect(run.endTurn().attack("ox").refusalOf(switching(id))).toBe("already_attacked");
    expect(run.endTurn().switch("ox").unit("ox").position).toBe(DEFENCE);
  });

  test("summoned onto a full slot sends the old one to the Shrine, which is no destruction", () => {
    const keg = seal("keg", { abilities: [{ when: "destroyed", do: "damage", amount: 99, to: "enemies" }] });
    const run = arena({ deck: [keg, wolf] })
      .summon("keg")
      .summon("wolf");
    expect(run.keys(run.combat.shrine)).toEqual(["keg"]);
    expect(run.combat).toMatchObject({ seals: [{ key: "wolf" }], enemies: [{ health: 1000 }] });
  });

  test("is previewed, and hits, by star against attack position and by attribute against defence", () => {
    const sun = seal("sun", { attack: 100, attribute: "light", star: "sun", keywords: ["flurry"] });
    const shade = minion("shade", { health: 160, attribute: "dark", star: "mercury", position: "defence" });
    const run = arena({ deck: [sun], leader: foe("foe", { star: "moon" }), minions: [shade] }).summon("sun");
    expect(run.unit("sun").side.value.targets).toMatchObject([
      { hit: { damage: 165, stab: true }, healthLost: 160, lethal: true },
      { hit: { damage: 143 }, lethal: false },
    ]);
    expect(run.attack("sun").attack("sun", "shade").combat.enemies).toMatchObject([{ health: 857 }]);
  });

  test("keeps its wounds for the combat, and the Banner keeps its own for the run", () => {
    const leader = foe("foe", { moves: [{ power: 100, lanes: "sides" }], health: 50 });
    const run = arena({ deck: [ox], leader, rows: ["combat", "combat"] })
      .summon("ox", 0)
      .endTurn();
    expect([run.unit("ox").health, run.view.health]).toEqual([40, 440]);
    run.attack("ox").make({ action: { $case: "leave", value: {} } });
    run.make({ action: { $case: "travel", value: { nodeId: run.stage.nodeIds[0] } } }).summon("ox");
    expect([run.unit("ox").health, run.view.health, run.combat.shrine]).toEqual([100, 440, []]);
  });
});

describe("an enemy's blow", () => {
  test.each([
    ["hits the front seal first", 60, ATTACK, ATTACK, [40, 100, 500]],
    ["hits the back seal when there is no front", 60, undefined, ATTACK, [undefined, 40, 500]],
    ["hits the Banner in an empty lane", 60, undefined, undefined, [undefined, undefined, 440]],
    ["carries on through both seals to the Banner", 260, ATTACK, ATTACK, [undefined, undefined, 440]],
    ["stops at a defender in front", 260, DEFENCE, ATTACK, [undefined, 100, 500]],
    ["stops at a defender at the back", 260, ATTACK, DEFENCE, [undefined, undefined, 500]],
  ])("%s", (_, attack, front, back, healths) => {
    const run = arena({ deck: [ox, wolf], leader: brute(attack) });
    if (front) run.summon("ox", 1, front);
    if (back) run.summon("wolf", 4, back);
    expect(run.combat.bannerThreat).toBe(500 - healths[2]);
    run.endTurn();
    expect([run.unit("ox")?.health, run.unit("wolf")?.health, run.view.health]).toEqual(healths);
  });

  test("carries on unmodified, whatever the star behind", () => {
    const [front, back] = ["front", "back"].map((key) => seal(key, { star: "water" }));
    const run = arena({ deck: [front, back], leader: brute(100) })
      .summon("front", 1)
      .summon("back", 4)
      .endTurn();
    expect(run.unit("back").health).toBe(70);
    expect(run.keys(run.combat.shrine)).toEqual(["front"]);
  });

  test("has STAB against the Banner", () => {
    expect(arena({ leader: brute(100, { attribute: "fire", star: "fire" }) }).endTurn().view.health).toBe(390);
  });

  test("is shown beforehand: a minion's in its own lane, the Leader's in those that it names", () => {
    const leader = foe("foe", { moves: [{ power: 50, blows: 2, lanes: "sides" }] });
    const run = arena({ leader, minions: [null, null, minion("imp", { moves: [{ power: 100 }] })] });
    expect(run.combat.enemies.map(({ side }) => side.value.intent)).toMatchObject([
      { lanes: [2], attack: 60, blows: 1 },
      { lanes: [0, 2], attack: 30, blows: 2 },
    ]);
    expect(run.endTurn().view.health).toBe(320);
  });

  test("stays as shown when a boss enters a new phase, which brings new moves from the next turn", () => {
    const phases = [{ at: 50, effects: [{ do: "flip", to: "self" }], moves: [{ power: 100, lanes: "all" }] }];
    const run = arena({ deck: [bolt(500)], leader: brute(10, { phases }) }).cast("bolt", "foe");
    expect(run.unit("foe")).toMatchObject({ position: DEFENCE, side: { value: { phase: 2, intent: { lanes: [1] } } } });
    expect(run.endTurn().unit("foe").side.value.intent.lanes).toEqual([0, 1, 2]);
  });
});

describe("the end of a combat", () => {
  test("needs the Leader and every minion that does not flee", () => {
    const minions = [minion("coward", { keywords: ["flees"] }), minion("zealot", { health: 50 })];
    const run = arena({ deck: [bolt(1000), ox], minions }).cast("bolt", "foe");
    expect(run.logged("unitLeft").map(({ departure }) => departure)).toEqual([Departure.DESTROYED, Departure.FLED]);
    expect(run.combat.outcome).toBe(Outcome.UNSPECIFIED);
    expect(run.summon("ox").attack("ox", "zealot").combat.outcome).toBe(Outcome.VICTORY);
  });

  test("is a defeat when the Banner falls, and the run is over", () => {
    const run = arena({ leader: brute(500) }).endTurn();
    expect(run.stage).toMatchObject({ outcome: Outcome.DEFEAT, defeatedBy: { key: "foe" } });
    expect(run.refusalOf(END_TURN)).toBe("run_over");
  });

  test("is a defeat when both sides fall in one action, whatever heals the Banner after", () => {
    const blast = bolt(1000, { do: "bleed", amount: 500 }, { do: "repair", amount: 100 });
    const run = arena({ deck: [blast] }).cast("bolt", "foe");
    expect(run.combat).toMatchObject({ enemies: [], outcome: Outcome.DEFEAT });
  });

  test("is a defeat when the last enemy's dying blast fells the Banner", () => {
    const leader = foe("foe", { abilities: [{ when: "destroyed", do: "bleed", amount: 500 }] });
    expect(arena({ deck: [bolt(1000)], leader }).cast("bolt", "foe").stage.outcome).toBe(Outcome.DEFEAT);
  });
});

test("an endless chain of abilities is cut off, and play goes on", () => {
  const top = seal("top", { abilities: [{ when: "switches", do: "flip", to: "self" }] });
  const run = arena({ deck: [top] })
    .summon("top")
    .switch("top");
  expect(run.logged("chainCut")).toHaveLength(1);
  expect(run.game.decision.events[0].changes.filter(({ what }) => what.$case === "abilityFired")).toHaveLength(
    MAX_CHAIN,
  );
  expect(run.endTurn().combat.turn).toBe(2);
});

test("an illegal move is refused with its reason, and changes nothing", () => {
  const deck = [
    ox,
    seal("titan", { cost: 6 }),
    bolt(10),
    mystic("aid", [{ do: "heal", amount: 9, to: "seal" }]),
    mystic("curse", [], { keywords: ["unplayable"] }),
  ];
  const run = arena({ deck });
  const before = run.game.state;
  const refusals = [
    [casting(99), "card_not_in_hand"],
    [summoning(run.cardId("titan"), 0, ATTACK), "not_enough_mana"],
    [summoning(run.cardId("ox"), 6, ATTACK), "invalid_slot"],
    [summoning(run.cardId("ox"), 0, Position.UNSPECIFIED), "invalid_position"],
    [casting(run.cardId("bolt"), 7), "invalid_target"],
    [casting(run.cardId("aid"), 1), "no_target"],
    [casting(run.cardId("curse")), "card_unplayable"],
    [attacking(1, 1), "seal_not_found"],
    [switching(1), "seal_not_found"],
    [choice(0), "wrong_stage"],
    [{ action: undefined }, "invalid_move"],
    [undefined, "invalid_move"],
  ];
  expect(refusals.map(([move]) => run.refusalOf(move))).toEqual(refusals.map(([, code]) => code));
  run.game
    .when({ type: "MakeMove", playerId: PLAYER, step: before.step - 1, move: END_TURN })
    .thenRefused("stale_step");
  run.game.when({ ...run.command(END_TURN), playerId: "eve" }).thenRefused("run_not_found");
  run.game.when({ type: "AbandonRun", playerId: "eve" }).thenRefused("run_not_found");
  expect(run.game.state).toBe(before);
});
