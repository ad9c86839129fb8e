import { Attribute } from "@orrery/protocol/battle/v1/cards";

/** Outlines on a canvas of 160 × 100. */
export interface Backdrop {
  readonly stars: string;
  readonly halo: string;
  readonly far: string;
  readonly near: string;
  /** Where the sky is brightest, in per cent from the left, and how far its hue is turned, in degrees. */
  readonly glowAt: number;
  readonly hueShift: number;
}

/** Gives a whole number from `min` to `max`. */
type Roll = (min: number, max: number) => number;

function diceFor(key: string): Roll {
  let state = 2166136261;
  for (const character of key) state = Math.imul(state ^ (character.codePointAt(0) ?? 0), 16777619);
  return (min, max) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return min + Math.floor(((state >>> 0) / 2 ** 32) * (max - min + 1));
  };
}

/** One stretch of skyline, which ends at the height where it began. */
const LANDFORMS: Record<Attribute, (width: number, height: number) => string> = {
  [Attribute.UNSPECIFIED]: (width, height) => `q${width / 2} ${-height / 2} ${width} 0`,
  [Attribute.FIRE]: (width, height) => `q${width * 0.7} -2 ${width / 2} ${-height}q2 ${height} ${width / 2} ${height}`,
  [Attribute.WATER]: (width, height) =>
    `q${width / 2} ${-height} ${width} ${-height / 2}q-8 ${height / 4} 0 ${height / 2}`,
  [Attribute.EARTH]: (width, height) => `l${width * 0.4} ${-height}l${width * 0.2} 4l${width * 0.4} ${height - 4}`,
  [Attribute.WIND]: (width, height) => `a${width / 2} ${height / 2} 0 0 1 ${width} 0`,
  [Attribute.LIGHT]: (width, height) => `h4v${-height / 2}a5 6 0 0 1 10 0v${height / 2}h${width - 14}`,
  [Attribute.DARK]: (width, height) => `h5v${-height / 2}l4 ${-height}l4 ${height}v${height / 2}h${width - 13}`,
};

function skyline(attribute: Attribute, level: number, roll: Roll): string {
  let x = roll(-20, 0);
  let outline = `M${x} 100V${level}`;
  while (x < 160) {
    const width = roll(16, 36);
    outline += LANDFORMS[attribute](width, roll(8, 22));
    x += width;
  }
  return `${outline}V100z`;
}

function halo(roll: Roll): string {
  const points = roll(5, 14);
  const turn = roll(0, 60) / 10;
  const at = (index: number, radius: number): string => {
    const angle = turn + (index / points) * 2 * Math.PI;
    return `${(80 + radius * Math.cos(angle)).toFixed(1)} ${(48 + radius * Math.sin(angle)).toFixed(1)}`;
  };
  const around = (draw: (index: number) => string): string =>
    Array.from({ length: points }, (_, index) => draw(index)).join("");
  const ring = (radius: number): string => `M${80 - radius} 48a${radius} ${radius} 0 1 0 0-.1z`;
  switch (roll(0, 2)) {
    case 0:
      return around((index) => `M80 48L${at(index, 120)}L${at(index + 0.4, 120)}z`);
    case 1:
      return [roll(34, 40), roll(44, 50), roll(58, 62), roll(64, 74)].map(ring).join("");
    default:
      return `M${at(0, 66)}${around((index) => `L${at(index + 0.5, 36)}L${at(index + 1, 66)}`)}z`;
  }
}

/** The same key always gives the same scenery. The attribute decides the kind of land. */
export function backdropOf(key: string, attribute: Attribute): Backdrop {
  const roll = diceFor(key);
  return {
    stars: Array.from({ length: 22 }, () => `M${roll(0, 160)} ${roll(0, 70)}h.1`).join(""),
    halo: halo(roll),
    far: skyline(attribute, roll(76, 84), roll),
    near: skyline(attribute, roll(94, 99), roll),
    glowAt: roll(15, 85),
    hueShift: roll(-22, 22),
  };
}
