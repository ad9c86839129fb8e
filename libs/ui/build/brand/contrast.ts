import { clampChroma, formatHex, interpolate, type Oklch, oklch, wcagContrast } from "culori";

/** What WCAG's level AA asks of text, and of a control's outline. */
export const TEXT = 4.5;
export const OUTLINE = 3;
export const WHITE = "#ffffff";
export const BLACK = "#000000";

const STEP = 0.005;

const parts = (colour: string): Oklch => oklch(colour) as Oklch;

export const isDark = (colour: string): boolean => wcagContrast(colour, WHITE) >= wcagContrast(colour, BLACK);

export const mix = (colour: string, other: string, share: number): string =>
  formatHex(interpolate([colour, other])(share));

export const translucent = (colour: string, opacity: number): string =>
  `color-mix(in srgb, ${colour} ${opacity * 100}%, transparent)`;

/** The same hue at another lightness, from 0 to 1, and with no more colour than `mostChroma`. */
export function atLightness(colour: string, l: number, mostChroma = 1): string {
  if (l <= 0 || l >= 1) return l <= 0 ? BLACK : WHITE;
  const { c, h } = parts(colour);
  return formatHex(clampChroma({ mode: "oklch", l, c: Math.min(c, mostChroma), h }, "oklch"));
}

/** Lighter, or darker if `by` is negative. */
export const lighten = (colour: string, by: number): string => atLightness(colour, parts(colour).l + by);

export const standsOut = (colour: string, others: readonly string[], ratio: number): boolean =>
  others.every((other) => wcagContrast(colour, other) >= ratio);

/** The first shade that is good on the way from `colour` to `end`, which is black or white. Failing that, `end`. */
export function nearestShade(colour: string, end: string, isGood: (shade: string) => boolean): string {
  let shade = colour;
  for (let steps = 1; shade !== end && !isGood(shade); steps++) {
    shade = lighten(colour, steps * (end === WHITE ? STEP : -STEP));
  }
  return shade;
}
