/** One outline of a drawing. Drawings are centred on x = 0, and lit from the left. */
export interface Shape {
  readonly kind: "solid" | "flat" | "line" | "glow";
  readonly colour: string;
  readonly path: string;
  readonly width?: number;
  readonly isMirrored?: boolean;
}

export type Shapes = readonly (Shape | Shapes)[];

/** A Leader, on a canvas of 200 × 200. Its parts move apart, and are stacked in this order. */
export interface Figure {
  readonly back?: Shapes;
  readonly body: Shapes;
  readonly head?: Shapes;
  /** What it strikes with. It turns about `pivot`, by `windUp` degrees before a blow. */
  readonly arm: Shapes;
  readonly pivot: readonly [x: number, y: number];
  readonly windUp: number;
  readonly floats?: boolean;
}

/** A place, on a canvas of 320 × 140. What is `alive` in it sways and flickers. */
export interface Vignette {
  readonly still: Shapes;
  readonly alive: Shapes;
}

export const INK = "#0b0818";
export const BONE = "#f1e6c8";
export const GOLD = "#e9b949";
export const BRASS = "#b9822f";
export const STEEL = "#aab6cc";
export const IRON = "#535c78";
export const STONE = "#8a8aa3";
export const WOOD = "#7a4a2b";
export const BLOOD = "#b8293d";
export const FLAME = "#ff7a29";
export const SPARK = "#ffe07a";
export const FROST = "#9ff0ff";
export const LEAF = "#4f9a4a";
export const PLUM = "#5b3596";
export const SKIN = "#e0a97e";

/** Shaded, with a dark edge. */
export const solid = (colour: string, path: string): Shape => ({ kind: "solid", colour, path });
export const flat = (colour: string, path: string): Shape => ({ kind: "flat", colour, path });
export const glow = (colour: string, path: string): Shape => ({ kind: "glow", colour, path });
export const line = (colour: string, width: number, path: string): Shape => ({ kind: "line", colour, path, width });

/** A thick line with a dark edge: a limb, a shaft, a branch. */
export function limb(colour: string, width: number, path: string): Shapes {
  return [line(INK, width + 3.2, path), line(colour, width, path)];
}

export function flatten(shapes: Shapes): Shape[] {
  return shapes.flatMap((shape) => ("kind" in shape ? shape : flatten(shape)));
}

/** Each shape with its mirror image. An open outline from x = 0 to x = 0 makes one whole. */
export function pair(...shapes: Shapes): Shapes {
  return flatten(shapes).flatMap((shape) => [shape, { ...shape, isMirrored: true }]);
}

export function oval(x: number, y: number, width: number, height = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0z`;
}

/** A star, or with many shallow points a cog. */
export function burst(x: number, y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

export function cog(colour: string, x: number, y: number, radius: number): Shapes {
  const teeth = Math.round(6 + radius / 3);
  const corners = Array.from({ length: 4 * teeth }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / (2 * teeth), index % 4 < 2 ? radius : radius - 3 - radius / 10];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return [
    solid(colour, `M${corners.join("L")}z`),
    line(INK, 1.2, oval(x, y, radius * 0.55)),
    flat(INK, oval(x, y, radius / 6)),
  ];
}

/** It stands on (x, y). */
export function fire(x: number, y: number, height: number, colour = FLAME, heart = SPARK): Shapes {
  const tongue = (size: number): string => {
    const at = (across: number, up: number): string =>
      `${(x + across * size).toFixed(1)} ${(y - up * size).toFixed(1)}`;
    const left = `C${at(-0.5, 0)} ${at(-0.42, 0.4)} ${at(-0.26, 0.62)}L${at(-0.16, 0.45)}Q${at(-0.2, 0.8)} ${at(0.08, 1)}`;
    return `M${at(0, 0)}${left}Q${at(0.04, 0.72)} ${at(0.26, 0.52)}C${at(0.44, 0.3)} ${at(0.4, 0)} ${at(0, 0)}z`;
  };
  return [glow(colour, tongue(height)), flat(heart, tongue(height * 0.58))];
}

/** A scowling pair, `apart` from the middle. */
export function eyes(colour: string, apart: number, y: number, size: number): Shapes {
  return pair(
    glow(colour, `M${-apart} ${y}l${-size} ${-size * 0.45}q${size * 0.1} ${size * 0.85} ${size} ${size * 0.45}z`),
  );
}

export function twinkles(colour: string, ...spots: readonly (readonly [x: number, y: number, size: number])[]): Shape {
  return flat(colour, spots.map(([x, y, size]) => burst(x, y, size, size / 3.5, 4)).join(""));
}
