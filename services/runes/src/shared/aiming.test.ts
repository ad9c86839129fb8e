import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { PushKind, Spell } from "@orrery/protocol/runes/v1/spells";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  canAfford,
  costOf,
  ELEMENTS,
  FULL_BLOOM,
  footprint,
  inRange,
  layingsOf,
  MAX_DELAY,
  merge,
  NOTHING,
  PLAIN_CASTING,
  preview,
  readField,
  STILL,
  TRIPLES,
  wilt,
  writeField,
} from "./index.ts";

const SIZE = 5;
const CENTRE = 12;
const shape = [
  { ahead: 0, right: 0 },
  { ahead: 1, right: 0 },
  { ahead: 1, right: 1 },
];
const hook = Spell.fromPartial({ element: Element.FIRE, strength: 2, range: 3, delay: 3, shape });
const laying = (cell, element, more = {}) => ({ cell, element, seat: 0, delay: 3, push: STILL, ...more });

function drawn(origin, target) {
  const cells = footprint(hook, { origin, target, size: SIZE });
  const marks = Array.from({ length: SIZE * SIZE }, (_, cell) =>
    cells.includes(cell) ? "#" : cell === origin ? "A" : ".",
  );
  return marks.join("").match(/.{5}/g).join(" ");
}

test("a shape turns to face away from the caster, and stops at the wall", () => {
  expect(drawn(22, CENTRE)).toBe("..... ..##. ..#.. ..... ..A..");
  expect(drawn(10, CENTRE)).toBe("..... ..... A.##. ...#. .....");
  expect(drawn(2, CENTRE)).toBe("..A.. ..... ..#.. .##.. .....");
  expect(drawn(14, CENTRE)).toBe("..... .#... .##.A ..... .....");
  expect(drawn(CENTRE, 14)).toBe("..... ..... ..A.# ..... .....");
});

test("range is counted in steps, and never drops below one", () => {
  const reaches = (target, rangeChange) =>
    inRange(hook, { ...PLAIN_CASTING, rangeChange }, { origin: 0, target, size: SIZE });
  expect([reaches(7, 0), reaches(CENTRE, 0), reaches(1, -9), reaches(2, -9)]).toEqual([true, false, true, false]);
});

test.each([
  [PushKind.AHEAD, "2,0 2,0 2,0"],
  [PushKind.BACK, "-2,0 -2,0 -2,0"],
  [PushKind.OUTWARD, "2,0 2,0 2,2"],
  [PushKind.INWARD, "0,0 -2,0 -2,-2"],
])("a spell cast eastwards with %s pushes %s", (push, expected) => {
  const layings = layingsOf(
    { ...hook, push, pushDistance: 2 },
    PLAIN_CASTING,
    { origin: 10, target: CENTRE, size: SIZE },
    0,
  );
  expect(layings.map(({ push: { x, y } }) => `${x},${y}`).join(" ")).toBe(expected);
});

test("a spell costs its strength in each of its components", () => {
  const cost = costOf(hook, PLAIN_CASTING);
  const left = wilt(FULL_BLOOM, cost);
  expect(left.join("")).toBe("000330330000000000");
  expect(canAfford(left, cost)).toBe(false);
  expect(canAfford(left, costOf(hook, { ...PLAIN_CASTING, discount: 5 }))).toBe(true);
});

test("the preview shows what each cell becomes, and does not name the secret", () => {
  const runes = [Element.FIRE, Element.FROST, Element.LIFE].map((element, cell) =>
    merge(cell, undefined, [laying(cell, element, { delay: 1 })]),
  );
  const board = { size: SIZE, terrain: Array(25).fill(Terrain.GROUND).with(4, Terrain.CHASM), biomes: [], runes };
  const layings = [Element.WATER, Element.FIRE, Element.DEATH, Element.FIRE, Element.FIRE].map((element, cell) =>
    laying(cell, element),
  );
  expect(preview(board, layings)).toEqual([
    { cell: 0, outcome: "merged", element: Element.CREATION, power: 2, countdown: 1, push: STILL },
    { cell: 1, outcome: "cancelled" },
    { cell: 2, outcome: "unknown" },
    { cell: 3, outcome: "laid", element: Element.FIRE, power: 1, countdown: 3, push: STILL },
  ]);
});

test("a field's texels are laid out as the contract says", () => {
  const rune = merge(0, undefined, [laying(0, Element.DEATH, { seat: 2, push: { x: -1, y: 2 } })]);
  const { texels } = writeField({ size: 1, terrain: [Terrain.ICE], biomes: [Element.LIFE], runes: [rune] });
  expect([...texels]).toEqual([127, 127, 127, 2, 4, 19, 3 + 16 * 4, 7 + 16 * 10]);
});

test("any board comes back whole from its texture, whatever the order of each batch", async () => {
  const push = fc.record({ x: fc.integer({ min: -3, max: 3 }), y: fc.integer({ min: -3, max: 3 }) });
  const one = fc.record({
    element: fc.constantFrom(...ELEMENTS),
    seat: fc.nat(3),
    delay: fc.integer({ min: 1, max: MAX_DELAY }),
    push,
  });
  const cell = fc.record({
    terrain: fc.constantFrom(...Object.values(Terrain)),
    biome: fc.constantFrom(NOTHING, ...TRIPLES),
    batch: fc.array(one, { maxLength: 8 }),
  });
  await fc.assert(
    fc.property(fc.array(cell, { minLength: 9, maxLength: 9 }), (cells) => {
      const runesOf = (order) => cells.flatMap(({ batch }, at) => merge(at, undefined, order(batch)) ?? []);
      const board = { size: 3, terrain: cells.map(({ terrain }) => terrain), biomes: cells.map(({ biome }) => biome) };
      const field = writeField({ ...board, runes: runesOf((batch) => batch) });
      expect(readField(field)).toEqual({ ...board, runes: runesOf((batch) => batch.toReversed()) });
    }),
    { seed: 4, numRuns: 200 },
  );
});
