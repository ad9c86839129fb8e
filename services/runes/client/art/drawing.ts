/** One path on a square of 32 units. The same drawings become SVG in the page and sprites on the field. */
export interface Stroke {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export type Drawing = readonly Stroke[];

export const UNITS = 32;
export const TILE = "M3.5 .5h25a3 3 0 013 3v25a3 3 0 01-3 3h-25a3 3 0 01-3-3v-25a3 3 0 013-3z";

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 100 -.01z`;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${(16 + radius * Math.sin(angle)).toFixed(2)} ${(16 - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}
