import { loadImage } from "../art/load-image.ts";

const SIZES = [32, 64, 128, 256, 512];

// These outlive a map, so that it is whole at once when the player returns from a challenge.
const bitmaps = new Map<string, HTMLCanvasElement>();

/** Pictures as bitmaps in a few sizes: a canvas draws those far faster than SVG. */
export class Sprites {
  readonly #onLoad: () => void;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** Draws the picture centred on a point, or nothing until it has loaded. */
  draw(pen: CanvasRenderingContext2D, url: string, x: number, y: number, width: number): void {
    const size = SIZES.find((each) => each >= width * devicePixelRatio) ?? 512;
    const bitmap = bitmaps.get(url + size) ?? this.#rasterise(url, size);
    if (bitmap) pen.drawImage(bitmap, x - width / 2, y - width / 2, width, width);
  }

  #rasterise(url: string, size: number): HTMLCanvasElement | undefined {
    const image = loadImage(url);
    image.onload = this.#onLoad;
    if (!image.complete || image.naturalWidth === 0) return undefined;
    const bitmap = Object.assign(document.createElement("canvas"), { width: size, height: size });
    bitmap.getContext("2d")?.drawImage(image, 0, 0, size, size);
    bitmaps.set(url + size, bitmap);
    return bitmap;
  }
}
