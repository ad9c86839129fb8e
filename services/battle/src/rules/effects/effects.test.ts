import { Star } from "@orrery/protocol/battle/v1/cards";
import { expect, test } from "vitest";
import { arena, DEFENCE, foe, minion, mystic, seal } from "../../../test/arena.ts";
import { EFFECTS } from "./index.ts";

const start = (status, amount) => ({ when: "summoned", do: "give", status, amount, to: "self" });

/**
 * The ox has attacked and is down to 60 of 100 health, the Banner to 400 of 500. The foe has 950 health, 40 Burn and
 * 10 Thorns. A yak is in the Shrine, a wolf in hand, and the player has 4 mana.
 */
function afterCasting(effect) {
  const wounds = [
    { do: "damage", amount: 30, to: "seals" },
    { do: "bleed", amount: 100 },
  ];
  const deck = [seal("ox"), seal("yak"), seal("wolf", { cost: 2 }), mystic("wound", wounds), mystic("spell", [effect])];
  const leader = foe("foe", { abilities: [start("burn", 40), start("thorns", 10)] });
  const run = arena({ deck, leader, minions: [minion("imp")], others: [minion("bat")], tuning: { gold: 50 } });
  run.summon("yak").summon("ox").cast("wound").attack("ox");
  return run.cast("spell", { enemy: "foe", seal: "ox" }[effect.to]);
}

const health = (key) => (run) => run.unit(key)?.health;
const keysOf = (side) => (run) => run.combat[side].map(({ key }) => key);

const CASES = [
  [{ do: "damage", amount: 30, per: "shrine", to: "enemy" }, health("foe"), 860],
  [{ do: "strike", amount: 100, star: "earth", to: "enemy" }, health("foe"), 820],
  [{ do: "heal", amount: 99, to: "seal" }, health("ox"), 100],
  [{ do: "repair", amount: 30 }, (run) => run.view.health, 430],
  [{ do: "bleed", amount: 30 }, (run) => run.view.health, 370],
  [{ do: "barrier", amount: 30 }, (run) => run.combat.bannerShield, 30],
  [{ do: "give", status: "burn", amount: 5, to: "enemy" }, (run) => run.status("foe", "burn"), 45],
  [
    { do: "boost", attack: 5, health: 7, to: "seal" },
    (run) => run.unit("ox"),
    { attack: 55, health: 67, maxHealth: 107 },
  ],
  [{ do: "sap", amount: 99, to: "enemy" }, (run) => run.unit("foe").attack, 0],
  [{ do: "mana", amount: 3 }, (run) => run.combat, { mana: 7, maxMana: 5 }],
  [{ do: "attune", amount: 1 }, (run) => run.endTurn().combat, { mana: 6, maxMana: 6 }],
  [{ do: "tax", amount: 2 }, (run) => [run.endTurn().combat.mana, run.endTurn().combat.mana], [3, 5]],
  [{ do: "gold", amount: -99 }, (run) => run.view.gold, 0],
  [{ do: "summon", card: "cub", amount: 9 }, keysOf("seals"), ["cub", "ox", "cub", "cub", "cub", "cub"]],
  [
    { do: "conjure", card: "spark", amount: 2 },
    (run) => [run.hand, run.view.deck.length],
    [["wolf", "spark", "spark"], 5],
  ],
  [{ do: "discover", only: "dragon" }, (run) => run.view.cards[run.combat.hand[1].cardId].tribe, "dragon"],
  [{ do: "ready", to: "seal" }, (run) => run.attack("ox").unit("foe").health, 900],
  [{ do: "assault", to: "seals" }, (run) => [run.unit("foe").health, run.combat.mana], [900, 4]],
  [{ do: "flip", to: "enemy" }, (run) => run.unit("foe").position, DEFENCE],
  [{ do: "align", to: "seal" }, (run) => run.unit("ox").star, Star.EARTH],
  [{ do: "shift", star: "venus", to: "enemy" }, (run) => run.unit("foe").star, Star.DREAMS],
  [{ do: "counter", to: "enemy" }, (run) => run.unit("foe").star, Star.FIEND],
  [{ do: "expose", to: "enemy" }, (run) => run.unit("foe").star, Star.DARK],
  [{ do: "sacrifice", to: "seal" }, (run) => run.keys(run.combat.shrine), ["yak", "wound", "spell", "ox"]],
  [{ do: "execute", amount: 100, to: "enemies" }, keysOf("enemies"), ["foe"]],
  [
    { do: "detonate", status: "burn", amount: 3, to: "enemy" },
    (run) => [run.unit("foe").health, run.status("foe", "burn")],
    [830, 0],
  ],
  [{ do: "double", status: "burn", to: "enemy" }, (run) => run.status("foe", "burn"), 80],
  [{ do: "spread", status: "burn", to: "enemy" }, (run) => run.status("imp", "burn"), 40],
  [{ do: "cleanse", to: "enemy" }, (run) => run.unit("foe").statuses, [{ id: "thorns" }]],
  [{ do: "dispel", to: "enemy" }, (run) => run.unit("foe").statuses, [{ id: "burn" }]],
  [
    { do: "mirror", to: "seal" },
    (run) => run.combat.seals,
    [
      { key: "ox", health: 100 },
      { key: "ox", health: 60 },
    ],
  ],
  [{ do: "raise" }, (run) => [keysOf("seals")(run), run.keys(run.combat.shrine)[0]], [["yak", "ox"], "yak"]],
  [{ do: "discount", amount: 1 }, (run) => [run.combat.hand[0].cost, run.endTurn().combat.hand[0].cost], [1, 2]],
  [{ do: "bash", amount: 50, to: "seal" }, health("foe"), 920],
  [{ do: "shove", to: "seal" }, (run) => run.unit("ox").slot, 4],
  [{ do: "invert", to: "seal" }, (run) => run.unit("ox"), { attack: 60, health: 50, maxHealth: 50 }],
  [{ do: "train", attack: 8, to: "seal" }, (run) => [run.unit("ox").attack, run.view.cards[1].attack], [58, 58]],
  [{ do: "reinforce", enemy: "bat", amount: 5 }, keysOf("enemies"), ["imp", "bat", "bat", "foe"]],
  [{ do: "flee", to: "minions" }, keysOf("enemies"), ["foe"]],
];

test.each(CASES)("%j does what it says", (effect, observe, expected) => {
  expect({ seen: observe(afterCasting(effect)) }).toMatchObject({ seen: expected });
});

const PILE_CASES = [
  [[{ do: "draw", amount: 2 }], { hand: 6, deck: 4, discard: 0, shrine: 1 }],
  [[{ do: "seek", amount: 3, only: "dragon" }], { hand: 5, deck: 5, discard: 0, shrine: 1 }],
  [[{ do: "redraw" }], { hand: 5, deck: 1, discard: 4, shrine: 1 }],
  [
    [
      { do: "entomb", amount: 1 },
      { do: "conjure", card: "doubt", amount: 2, into: "discard" },
    ].toReversed(),
    { hand: 4, deck: 6, discard: 1, shrine: 2 },
  ],
];

test.each(PILE_CASES)("%j moves the right cards", (effects, sizes) => {
  const innate = { keywords: ["innate"] };
  const deck = [
    mystic("spell", effects, innate),
    ...Array(4).fill(seal("ox", innate)),
    ...Array(5).fill(seal("yak")),
    seal("wyrm", { tribe: "dragon" }),
  ];
  const { combat } = arena({ deck }).cast("spell");
  expect(Object.fromEntries(Object.keys(sizes).map((pile) => [pile, combat[pile].length]))).toEqual(sizes);
});

test("every effect of combat has a case here", () => {
  const tested = new Set([...CASES, ...PILE_CASES].flatMap(([effects]) => [effects].flat().map((effect) => effect.do)));
  expect([...EFFECTS].filter(([name, { place }]) => place !== "journey" && !tested.has(name))).toEqual([]);
});
