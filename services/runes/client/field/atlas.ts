import { Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { ELEMENTS, MAX_DELAY, NOTHING, square, TRIPLES, vectorOf } from "../../src/shared/index.ts";
import { INK, PAPER } from "../art/colours.ts";
import { circle, type Drawing, UNITS } from "../art/drawing.ts";
import { glyphOf, UNKNOWN } from "../art/glyphs.ts";
import { biomeOf, TERRAINS } from "../art/ground.ts";
import { ATLAS_COLUMNS, pointOf, SPRITE, wayOf } from "./sprites.ts";

const SPRITE_PX = 128;
/** Runes leave a margin, so that a mage, who fills the cell, is the largest thing in sight. */
const GLYPH_SCALE = 0.68;
const FRAME = "M4 1.5h24A2.5 2.5 0 0130.5 4v24a2.5 2.5 0 01-2.5 2.5H4A2.5 2.5 0 011.5 28V4A2.5 2.5 0 014 1.5z";
const CORNERS = "M1.5 9V1.5H9m14 0h7.5V9m0 14v7.5H23m-14 0H1.5V23";

let atlas: HTMLCanvasElement | undefined;

/** Every sprite of the field on one canvas, drawn once. */
export function theAtlas(): HTMLCanvasElement {
  atlas ??= drawAtlas();
  return atlas;
}

function drawAtlas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = ATLAS_COLUMNS * SPRITE_PX;
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.lineCap = pen.lineJoin = "round";
  pen.font = "800 10px system-ui, sans-serif";
  pen.textAlign = "center";

  function put(sprite: number, drawing: Drawing, share = 1): void {
    const scale = SPRITE_PX / UNITS;
    const [column, row] = [sprite % ATLAS_COLUMNS, Math.floor(sprite / ATLAS_COLUMNS)];
    pen.setTransform(scale, 0, 0, scale, column * SPRITE_PX, row * SPRITE_PX);
    pen.transform(share, 0, 0, share, (UNITS * (1 - share)) / 2, (UNITS * (1 - share)) / 2);
    for (const { d, fill, stroke, width = 1 } of drawing) {
      const path = new Path2D(d);
      Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      if (fill) pen.fill(path);
      if (stroke) pen.stroke(path);
    }
  }

  for (const terrain of Object.values(Terrain)) put(SPRITE.terrain + terrainToNumber(terrain), TERRAINS[terrain]);
  for (const [index, triple] of TRIPLES.entries()) put(SPRITE.biome + index, biomeOf(triple));
  for (const element of [...ELEMENTS, Element.VOID])
    put(SPRITE.glyph + pointOf(vectorOf(element)), glyphOf(element), GLYPH_SCALE);
  put(SPRITE.due, [{ d: FRAME, fill: "#4a0a1c70", stroke: "#e5485a", width: 1.3 }]);
  put(SPRITE.laid, [
    { d: FRAME, fill: "#ffffff38" },
    { d: CORNERS, stroke: PAPER, width: 1.6 },
  ]);
  put(SPRITE.merged, [{ d: FRAME, fill: "#ffd97588", stroke: "#ffe9a8", width: 2 }]);
  put(SPRITE.unknown, UNKNOWN, GLYPH_SCALE);
  put(SPRITE.cancelled, glyphOf(NOTHING));
  put(SPRITE.power, pips(2));
  put(SPRITE.power + 1, pips(3));
  for (const { x, y } of square(1)) if (x || y) put(SPRITE.push + wayOf(x, y), arrowhead(x, y));
  // Most runes are due, and their frame says so. A number on each would bury the mages.
  for (let countdown = 2; countdown <= MAX_DELAY; countdown++) {
    put(SPRITE.countdown + countdown - 1, [{ d: circle(25.8, 6.2, 5.3), fill: INK, stroke: PAPER, width: 0.8 }]);
    pen.fillStyle = PAPER;
    pen.fillText(String(countdown), 25.8, 9.8, 7);
  }
  return canvas;
}

function pips(count: number): Drawing {
  return Array.from({ length: count }, (_, index) => ({ d: circle(4 + 5 * index, 28, 2.3), fill: PAPER, stroke: INK }));
}

function arrowhead(x: number, y: number): Drawing {
  const [dx, dy] = [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  const at = (ahead: number, aside: number): string =>
    `${16 + dx * ahead - dy * aside} ${16 + dy * ahead + dx * aside}`;
  return [{ d: `M${at(15.2, 0)}L${at(10, 4.5)}L${at(10, -4.5)}z`, fill: PAPER, stroke: INK }];
}
