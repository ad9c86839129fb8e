import { type Rune, Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import {
  type CellPreview,
  columnOf,
  NOTHING,
  powerOf,
  preview,
  readField,
  rowOf,
  runesByCell,
  type Shift,
  TRIPLES,
  type Vector,
  vectorOf,
} from "../../src/shared/index.ts";
import type { Painter } from "./painter.ts";
import { ATLAS_COLUMNS, pointOf, SPRITE, wayOf } from "./sprites.ts";

/** Draws what the shader draws, with the preview taken from the rules themselves. */
export function canvasPainter(canvas: HTMLCanvasElement, atlas: HTMLCanvasElement): Painter {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const side = atlas.width / ATLAS_COLUMNS;

  return ({ field, layings }, placement) => {
    const board = readField(field);
    const runes = runesByCell(board.runes);
    const previews = new Map(preview(board, layings).map((each) => [each.cell, each]));
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "medium";
    for (const [cell, terrain] of board.terrain.entries()) {
      const [column, row] = [columnOf(cell, board.size), rowOf(cell, board.size)];
      const isDarker = terrain === Terrain.GROUND && (column + row) % 2 === 1;
      const biome = TRIPLES.indexOf(board.biomes[cell] ?? NOTHING);
      const [aimed, rune] = [previews.get(cell), runes.get(cell)];
      const sprites = [SPRITE.terrain + (isDarker ? 0 : terrainToNumber(terrain))];
      if (biome >= 0 && terrain !== Terrain.CHASM) sprites.push(SPRITE.biome + biome);
      sprites.push(...(aimed ? previewSprites(aimed) : rune ? runeSprites(rune) : []));

      const [x, y] = [placement.left + column * placement.cell, placement.top + row * placement.cell];
      for (const sprite of sprites) {
        const [fromX, fromY] = [(sprite % ATLAS_COLUMNS) * side, Math.floor(sprite / ATLAS_COLUMNS) * side];
        pen.drawImage(atlas, fromX, fromY, side, side, x, y, placement.cell, placement.cell);
      }
    }
  };
}

function runeSprites(rune: Rune): number[] {
  const frame = rune.countdown === 1 ? [SPRITE.due] : [];
  return [...frame, ...faceSprites(rune, powerOf(rune), { x: rune.pushX, y: rune.pushY }, rune.countdown)];
}

function previewSprites(aimed: CellPreview): number[] {
  if (aimed.outcome === "cancelled" || aimed.outcome === "unknown") return [SPRITE.merged, SPRITE[aimed.outcome]];
  return [SPRITE[aimed.outcome], ...faceSprites(vectorOf(aimed.element), aimed.power, aimed.push, aimed.countdown)];
}

function faceSprites(sum: Vector, power: number, { x, y }: Shift, countdown: number): number[] {
  return [
    SPRITE.glyph + pointOf(sum),
    ...(power > 1 ? [SPRITE.power + power - 2] : []),
    ...(x || y ? [SPRITE.push + wayOf(x, y)] : []),
    SPRITE.countdown + countdown - 1,
  ];
}
