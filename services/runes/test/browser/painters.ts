// Runs in the browser, bundled by runes-shader.test.ts.
import { canvasPainter } from "../../client/field/canvas-painter.ts";
import { glPainter } from "../../client/field/gl-painter.ts";
import { ATLAS_COLUMNS, SPRITE } from "../../client/field/sprites.ts";

const PAINTERS = { webgl2: glPainter, canvas: canvasPainter };
const SIDE = 8;
/** The first sprite of each layer. */
const LAYERS = [SPRITE.terrain, SPRITE.biome, SPRITE.due, SPRITE.glyph, SPRITE.power, SPRITE.push, SPRITE.countdown];

function square(side: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: side, height: side });
}

/** Each sprite is one row of pixels, at the height of its layer, whose red is its number. */
function numberedAtlas(): HTMLCanvasElement {
  const atlas = square(ATLAS_COLUMNS * SIDE);
  const pen = atlas.getContext("2d");
  for (let sprite = 0; sprite < ATLAS_COLUMNS ** 2; sprite++) {
    const layer = LAYERS.findLastIndex((first) => first <= sprite);
    pen.fillStyle = `rgb(${sprite} 0 0)`;
    pen.fillRect((sprite % ATLAS_COLUMNS) * SIDE, Math.floor(sprite / ATLAS_COLUMNS) * SIDE + layer, SIDE, 1);
  }
  return atlas;
}

/** For each scene and cell, the sprites that the painter drew, read back from its pixels. */
export function spritesDrawn(kind: keyof typeof PAINTERS, json: string): string {
  const scenes = JSON.parse(json);
  const { size } = scenes[0];
  const [canvas, copy] = [square(size * SIDE), square(size * SIDE).getContext("2d", { willReadFrequently: true })];
  const paint = PAINTERS[kind](canvas, numberedAtlas());
  if (!paint) throw new Error("This browser has no WebGL2, or refused the shader.");
  copy.globalCompositeOperation = "copy";
  const drawn = scenes.map(({ texels, layings }) => {
    paint({ field: { size, texels: Uint8Array.from(texels) }, layings }, { left: 0, top: 0, cell: SIDE });
    copy.drawImage(canvas, 0, 0);
    const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return Array.from({ length: size * size }, (_, cell) =>
      LAYERS.flatMap((_, layer) => {
        const at = 4 * ((Math.floor(cell / size) * SIDE + layer) * width + (cell % size) * SIDE + SIDE / 2);
        return data[at + 3] > 127 ? [data[at]] : [];
      }),
    );
  });
  return JSON.stringify(drawn);
}
