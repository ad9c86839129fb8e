import { expect, test } from "vitest";
import { arena, DEFENCE, foe, minion, mystic, relic, seal } from "../../../test/arena.ts";
import { attacking, switching } from "../bot/moves.ts";

const ox = seal("ox");
const hex = (status, amount, to = "enemy") => mystic("hex", [{ do: "give", status, amount, to }]);
const brute = (fields = {}) => foe("foe", { moves: [{ power: 100, lanes: "centre" }], ...fields });
const blessedOx = (status, amount, leader = brute()) =>
  arena({ deck: [ox, hex(status, amount, "seal")], leader })
    .summon("ox")
    .cast("hex", "ox");
const shielded = { abilities: [{ when: "summoned", do: "give", status: "shield", amount: 500, to: "self" }] };

test("Shield is lost before health", () => {
  const run = blessedOx("shield", 80).endTurn(2);
  expect([run.unit("ox").health, run.status("ox", "shield")]).toEqual([60, 0]);
});

test("Ward stops one whole blow, and its excess", () => {
  const run = blessedOx("ward", 1, brute({ attack: 300 })).endTurn();
  expect([run.unit("ox").health, run.view.health]).toEqual([100, 500]);
  expect(run.endTurn().view.health).toBe(300);
});

test("Thorns hurt an attacker, even one that kills", () => {
  expect(
    blessedOx("thorns", 30, brute({ attack: 100 }))
      .endTurn()
      .unit("foe").health,
  ).toBe(970);
});

test("Regrowth heals at the start of the turn", () => {
  expect(blessedOx("regen", 25).endTurn().unit("ox").health).toBe(65);
});

test("Fury lasts for the turn", () => {
  const run = blessedOx("fury", 30).attack("ox").endTurn();
  expect([run.unit("foe").health, run.unit("ox").attack]).toEqual([920, 50]);
});

test("Rebirth brings a seal back once, with half its health", () => {
  const run = blessedOx("rebirth", 1, brute({ attack: 100 })).endTurn();
  expect(run.unit("ox").health).toBe(50);
  expect(run.endTurn().unit("ox")).toBeUndefined();
});

test("Burn passes Shield and halves, while Venom never fades", () => {
  const after = (status) =>
    arena({ deck: [hex(status, 40)], leader: foe("foe", shielded) })
      .cast("hex", "foe")
      .endTurn(3)
      .unit("foe").health;
  expect([after("burn"), after("venom")]).toEqual([930, 880]);
});

test("an enemy that Burn will finish strikes no blow, and is forecast to strike none", () => {
  const run = arena({ deck: [hex("burn", 1000)], leader: brute() }).cast("hex", "foe");
  expect(run.combat.bannerThreat).toBe(0);
  expect(run.endTurn().view.health).toBe(500);
});

test("Weak cuts attack to 70% for its turns", () => {
  expect(
    arena({ deck: [hex("weak", 1)], leader: brute({ attack: 100 }) })
      .cast("hex", "foe")
      .endTurn(2).view.health,
  ).toBe(330);
});

test("Mark adds to each attack until the enemy acts", () => {
  const run = arena({ deck: [ox, hex("mark", 20)] })
    .summon("ox")
    .cast("hex", "foe")
    .attack("ox")
    .endTurn()
    .attack("ox");
  expect(run.unit("foe").health).toBe(880);
});

test("a stunned enemy loses one action, and cannot be stunned again at once", () => {
  const stun = hex("stun", 1);
  const run = arena({ deck: [stun, stun], leader: brute() }).cast("hex", "foe");
  expect(run.unit("foe").side.value.intent.cancelled).toBe(true);
  expect(run.endTurn().view.health).toBe(500);
  expect(run.cast("hex", "foe").endTurn().view.health).toBe(440);
});

test("a stunned seal can neither attack nor switch for a turn", () => {
  const leader = foe("foe", { moves: [{ once: true, effects: [{ do: "give", status: "stun", to: "seals" }] }, {}] });
  const run = arena({ deck: [ox], leader })
    .summon("ox")
    .endTurn();
  const { id } = run.unit("ox");
  expect([attacking(id, 1), switching(id)].map((move) => run.refusalOf(move))).toEqual([
    "seal_stunned",
    "seal_stunned",
  ]);
  expect(run.endTurn().attack("ox").unit("foe").health).toBe(950);
});

test("Pierce ignores Shield, Sweep strikes the others for half, and Drain heals by half", () => {
  const reaper = seal("reaper", { keywords: ["pierce", "sweep", "drain"], attack: 40 });
  const run = arena({ deck: [reaper], leader: brute(shielded), minions: [minion("imp")] })
    .summon("reaper")
    .endTurn()
    .attack("reaper");
  expect(["foe", "imp", "reaper"].map((key) => run.unit(key).health)).toEqual([960, 80, 70]);
});

test("a Sentinel attacks from defence position", () => {
  const run = arena({ deck: [seal("tower", { keywords: ["sentinel"] })] })
    .summon("tower", 0, DEFENCE)
    .attack("tower");
  expect(run.unit("foe").health).toBe(950);
});

test("abilities can care for tribe and attribute", () => {
  const keeper = seal("keeper", {
    abilities: [
      { when: "seal-summoned", of: "dragon", do: "boost", attack: 5, to: "that" },
      { when: "turn-end", if: "fire", do: "damage", amount: 10, per: "dragon", to: "leader" },
    ],
  });
  const run = arena({
    deck: [keeper, ox, seal("wyrm", { tribe: "dragon" }), seal("drake", { tribe: "dragon", attribute: "fire" })],
  });
  run.summon("keeper", 0).summon("ox", 1).summon("wyrm", 2).endTurn();
  expect([run.unit("ox").attack, run.unit("wyrm").attack, run.unit("foe").health]).toEqual([50, 55, 1000]);
  expect(run.summon("drake", 3).endTurn().unit("foe").health).toBe(980);
});

test("a relic with a limit acts once a turn, and only with the upper hand if it says so", () => {
  const relics = [relic("shard", [{ when: "seal-attacks", if: "upper-hand", limit: "turn", do: "gold", amount: 1 }])];
  const mole = seal("mole", { star: "earth", keywords: ["flurry"] });
  const run = arena({ deck: [ox, mole], relics, tuning: { gold: 0 } })
    .summon("ox", 0)
    .summon("mole", 1);
  expect(run.attack("ox").view.gold).toBe(0);
  expect(run.attack("mole").attack("mole").view.gold).toBe(1);
  expect(run.endTurn().attack("mole").view.gold).toBe(2);
});
