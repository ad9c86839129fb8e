import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";

/** For a mystic with no attribute, and for the border of any mystic. */
const NEUTRAL = "#5A6478";
const BLACK = "#000000";
const WHITE = "#FFFFFF";

export const STAR_COLOURS: Readonly<Record<Star, string>> = {
  [Star.UNSPECIFIED]: NEUTRAL,
  [Star.LIGHT]: "#FFD700",
  [Star.DARK]: "#4B0082",
  [Star.DREAMS]: "#FF69B4",
  [Star.FIEND]: "#9400D3",
  [Star.FIRE]: "#DC143C",
  [Star.FOREST]: "#228B22",
  [Star.WIND]: "#87CEEB",
  [Star.EARTH]: "#8B4513",
  [Star.WATER]: "#00008B",
  [Star.THUNDER]: "#FFFF00",
};

export const ATTRIBUTE_COLOURS: Readonly<Record<Attribute, string>> = {
  [Attribute.UNSPECIFIED]: NEUTRAL,
  [Attribute.FIRE]: "#FF4500",
  [Attribute.WATER]: "#0047AB",
  [Attribute.EARTH]: "#8B4513",
  [Attribute.WIND]: "#87CEEB",
  [Attribute.LIGHT]: "#FFD700",
  [Attribute.DARK]: "#4B0082",
};

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const channel = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG ratio of two `#RRGGBB` colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one), luminance(other)];
  return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
}

/** Black or white, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  return contrast(colour, BLACK) >= contrast(colour, WHITE) ? BLACK : WHITE;
}

export interface CardColours {
  readonly base: string;
  readonly baseInk: string;
  readonly border: string;
  readonly borderInk: string;
  /** A thin line between base and border, which keeps them apart when they are the same colour. */
  readonly keyline: string;
}

export function cardColours(attribute: Attribute, star: Star): CardColours {
  const base = ATTRIBUTE_COLOURS[attribute];
  const border = STAR_COLOURS[star];
  return { base, baseInk: inkOn(base), border, borderInk: inkOn(border), keyline: inkOn(base) };
}
