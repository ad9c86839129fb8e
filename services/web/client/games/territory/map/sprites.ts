const SIZES = [32, 64, 128, 256, 512];

/** Pictures as bitmaps in a few sizes: a canvas draws those far faster than SVG. */
export class Sprites {
  readonly #images = new Map<string, HTMLImageElement>();
  readonly #bitmaps = new Map<string, HTMLCanvasElement>();
  readonly #onLoad: () => void;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** Draws the picture centred on a point, or nothing until it has loaded. */
  draw(pen: CanvasRenderingContext2D, url: string, x: number, y: number, width: number): void {
    const size = SIZES.find((each) => each >= width * devicePixelRatio) ?? 512;
    const bitmap = this.#bitmaps.get(url + size) ?? this.#rasterise(url, size);
    if (bitmap) pen.drawImage(bitmap, x - width / 2, y - width / 2, width, width);
  }

  #rasterise(url: string, size: number): HTMLCanvasElement | undefined {
    const image = this.#images.get(url) ?? Object.assign(new Image(), { src: url, onload: this.#onLoad });
    this.#images.set(url, image);
    if (!image.complete || image.naturalWidth === 0) return undefined;
    const bitmap = Object.assign(document.createElement("canvas"), { width: size, height: size });
    bitmap.getContext("2d")?.drawImage(image, 0, 0, size, size);
    this.#bitmaps.set(url + size, bitmap);
    return bitmap;
  }
}
