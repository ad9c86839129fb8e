import { fileURLToPath } from "node:url";
import { Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import { launchBrowser } from "@orrery/testkit/browser";
import { build } from "vite";
import { afterAll, expect, test } from "vitest";
import { pointOf, SPRITE, wayOf } from "../../client/field/sprites.ts";
import {
  ELEMENTS,
  elementOf,
  merge,
  NOTHING,
  powerOf,
  preview,
  TRIPLES,
  vectorOf,
  writeField,
} from "../../src/shared/index.ts";

const SIZE = ELEMENTS.length;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

// WebGL2 in software, for a machine with no graphics card.
const browser = await launchBrowser({ args: ["--enable-unsafe-swiftshader"] });
afterAll(() => browser.close());
const page = await (await browser.desktop()).newPage();
const entry = fileURLToPath(new URL("painters.ts", import.meta.url));
const [bundle] = await build({
  configFile: false,
  logLevel: "error",
  build: { write: false, minify: false, lib: { entry, name: "painters", formats: ["iife"] } },
});
await page.addScriptTag({ content: bundle.output[0].code });

/** Delays and pushes vary from cell to cell, so that their merging is compared too. */
function laying(element, cell, salt) {
  const mixed = cell * (salt + 2) + Math.floor(cell / 7) * salt;
  return {
    cell,
    element,
    seat: salt,
    delay: 1 + (mixed % 6),
    push: { x: (mixed % 5) - 2, y: ((cell + salt) % 3) - 1 },
  };
}

const byRow = (cell) => laying(ELEMENTS[Math.floor(cell / SIZE)], cell, 0);
const byColumn = (cell) => laying(ELEMENTS[cell % SIZE], cell, 1);

function scene(batchOf, aimOf, terrainOf = () => Terrain.ICE, biomeOf = () => NOTHING) {
  const runes = CELLS.flatMap((cell) => merge(cell, undefined, batchOf(cell)) ?? []);
  return {
    board: { size: SIZE, terrain: CELLS.map(terrainOf), biomes: CELLS.map(biomeOf), runes },
    layings: CELLS.flatMap(aimOf),
  };
}

const GROUNDS = Object.values(Terrain).filter((each) => each !== Terrain.UNSPECIFIED && each !== Terrain.GROUND);
const SCENES = {
  "every pair, laid": [
    scene(
      (cell) => [byRow(cell), byColumn(cell)],
      () => [],
    ),
  ],
  "every pair, aimed": [scene((cell) => [byRow(cell)], byColumn)],
  "every triple, laid": ELEMENTS.map((third) =>
    scene(
      (cell) => [byRow(cell), byColumn(cell), laying(third, cell, 2)],
      () => [],
    ),
  ),
  "every triple, aimed": ELEMENTS.map((third) =>
    scene(
      (cell) => [byRow(cell), byColumn(cell)],
      (cell) => laying(third, cell, 2),
    ),
  ),
  "every terrain and biome": [
    scene(
      () => [],
      byColumn,
      (cell) => GROUNDS[cell % GROUNDS.length],
      (cell) => TRIPLES[Math.floor(cell / SIZE)] ?? NOTHING,
    ),
  ],
};

function face(element, power, { x, y }, countdown) {
  return [
    SPRITE.glyph + pointOf(vectorOf(element)),
    power > 1 && SPRITE.power + power - 2,
    (x !== 0 || y !== 0) && SPRITE.push + wayOf(x, y),
    SPRITE.countdown + countdown - 1,
  ];
}

/** What the rules say that each cell must show. */
function spritesDue({ board, layings }) {
  const onTop = new Map();
  for (const rune of board.runes) {
    const push = { x: rune.pushX, y: rune.pushY };
    onTop.set(rune.cell, [
      rune.countdown === 1 && SPRITE.due,
      ...face(elementOf(rune), powerOf(rune), push, rune.countdown),
    ]);
  }
  for (const { cell, outcome, element, power, push, countdown } of preview(board, layings)) {
    onTop.set(
      cell,
      element ? [SPRITE[outcome], ...face(element, power, push, countdown)] : [SPRITE.merged, SPRITE[outcome]],
    );
  }
  return CELLS.map((cell) => {
    const [terrain, biome] = [board.terrain[cell], TRIPLES.indexOf(board.biomes[cell])];
    const sprites = [terrainToNumber(terrain), biome >= 0 && terrain !== Terrain.CHASM && SPRITE.biome + biome];
    return [...sprites, ...(onTop.get(cell) ?? [])].filter((sprite) => sprite !== false);
  });
}

const CASES = Object.keys(SCENES).map((name) => ["webgl2", name]);
// The fallback asks the rules for its preview, so the triples would tell nothing new.
CASES.push(
  ...Object.keys(SCENES)
    .filter((name) => !name.includes("triple"))
    .map((name) => ["canvas", name]),
);

test.each(CASES)("%s agrees with the rules on %s", async (kind, name) => {
  const scenes = SCENES[name];
  const json = JSON.stringify(
    scenes.map(({ board, layings }) => ({ size: SIZE, texels: [...writeField(board).texels], layings })),
  );
  const drawn = JSON.parse(
    await page.evaluate(([kind, json]) => globalThis.painters.spritesDrawn(kind, json), [kind, json]),
  );
  const mistakes = scenes.flatMap((each, index) =>
    spritesDue(each)
      .map((due, cell) => ({ scene: index, cell, due: due.join(), drawn: drawn[index][cell].join() }))
      .filter(({ due, drawn }) => due !== drawn),
  );
  expect(mistakes.slice(0, 5)).toEqual([]);
});
