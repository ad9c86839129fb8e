import { loadImage } from "../../art/load-image.ts";
/** The field, in the pixels that views draw in. */
export const WIDTH = 360;
export const HEIGHT = 480;
/** Past this a phone's frames cost more and look no better. */
const MOST_PIXEL_RATIO = 2;

export type Pen = CanvasRenderingContext2D;

export interface Pose {
  readonly turn?: number;
  readonly scale?: number;
  readonly alpha?: number;
}

/** Draws on the field's canvas. Whatever is costly is painted once, at the screen's own sharpness, and then copied. */
export class Brush {
  readonly pen: Pen;
  readonly #bitmaps = new Map<string, HTMLCanvasElement>();
  #sharpness = 1;
  /** The screen's pixels for one of the field's. */
  zoom = 1;
  /** Ticks since the field appeared, for decoration. It stands still when that is to be spared. */
  time = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
  }

  fit(cssWidth: number): void {
    const { canvas } = this.pen;
    this.zoom = Math.max(1, cssWidth) / WIDTH;
    canvas.width = Math.ceil(WIDTH * this.zoom * Math.min(MOST_PIXEL_RATIO, devicePixelRatio));
    this.#sharpness = canvas.width / WIDTH;
    canvas.height = Math.ceil(HEIGHT * this.#sharpness);
    this.#bitmaps.clear();
  }

  begin(shiftX: number, shiftY: number): void {
    const sharpness = this.#sharpness;
    this.pen.setTransform(sharpness, 0, 0, sharpness, Math.round(shiftX * sharpness), Math.round(shiftY * sharpness));
  }

  backdrop(paint: (pen: Pen) => void): void {
    const bitmap = this.#bitmap("backdrop", WIDTH, HEIGHT, paint);
    this.pen.drawImage(bitmap, 0, 0, WIDTH, bitmap.height / this.#sharpness);
  }

  /** A square picture, centred on a point. Keep `size` to a few values, and vary the pose's `scale`. */
  sprite(url: string, x: number, y: number, size: number, { turn = 0, scale = 1, alpha = 1 }: Pose = {}): void {
    const image = loadImage(url);
    if (!image.complete || image.naturalWidth === 0) return;
    const bitmap = this.#bitmap(url + size, size, size, (pen) => pen.drawImage(image, 0, 0, size, size));
    const { pen } = this;
    pen.save();
    pen.globalAlpha = alpha;
    pen.translate(x, y);
    pen.rotate(turn);
    pen.drawImage(bitmap, (-size * scale) / 2, (-size * scale) / 2, size * scale, size * scale);
    pen.restore();
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** From -1 to 1 and back, once in `ticks`. */
  wave(ticks: number, offset = 0): number {
    return Math.sin((2 * Math.PI * this.time) / ticks + offset);
  }

  #bitmap(key: string, width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const known = this.#bitmaps.get(key);
    if (known) return known;
    const size = { width: Math.ceil(width * this.#sharpness), height: Math.ceil(height * this.#sharpness) };
    const bitmap = Object.assign(document.createElement("canvas"), size);
    const pen = bitmap.getContext("2d") as Pen;
    pen.scale(size.width / width, size.height / height);
    paint(pen);
    this.#bitmaps.set(key, bitmap);
    return bitmap;
  }
}

/** A fixed number from 0 up to 1 for each `index`, for scenery that must not flicker. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 127.1 + 1) * 43758.5) % 1;

export function paintSky(pen: Pen, colours: readonly string[], height = HEIGHT): void {
  const sky = pen.createLinearGradient(0, 0, 0, height);
  for (const [index, colour] of colours.entries()) sky.addColorStop(index / (colours.length - 1), colour);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, height);
  for (let star = 0; star < height / 4; star++) {
    pen.fillStyle = `rgb(255 255 255 / ${0.15 + 0.5 * scatter(star + 900)})`;
    pen.fillRect(scatter(star) * WIDTH, scatter(star + 400) * height, 1, 1);
  }
}

export function paintGlow(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = glow;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
