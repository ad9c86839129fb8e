import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";

/** Each star beats the next one in its cycle, and the last beats the first. */
export const MYSTICAL_CYCLE: readonly Star[] = [Star.LIGHT, Star.FIEND, Star.DREAMS, Star.DARK];
export const ELEMENTAL_CYCLE: readonly Star[] = [
  Star.FIRE,
  Star.FOREST,
  Star.WIND,
  Star.EARTH,
  Star.THUNDER,
  Star.WATER,
];

export const STARS: readonly Star[] = Object.values(Star).filter((star) => star !== Star.UNSPECIFIED);
export const ATTRIBUTES: readonly Attribute[] = Object.values(Attribute).filter(
  (attribute) => attribute !== Attribute.UNSPECIFIED,
);

export interface StarChart {
  readonly beats: Star;
  readonly losesTo: Star;
  /** The attribute that gives it STAB. Dreams, Fiend, Forest and Thunder have none. */
  readonly attribute: Attribute;
  /** The attributes that take 150% and 70% from it in defence position. */
  readonly strongAgainst: readonly Attribute[];
  readonly weakAgainst: readonly Attribute[];
}

const { FIRE, WATER, EARTH, WIND, LIGHT, DARK } = Attribute;
const ALIGNED: Partial<Record<Star, Omit<StarChart, "beats" | "losesTo">>> = {
  [Star.LIGHT]: { attribute: LIGHT, strongAgainst: [DARK], weakAgainst: [LIGHT] },
  [Star.DARK]: { attribute: DARK, strongAgainst: [LIGHT], weakAgainst: [DARK] },
  [Star.FIRE]: { attribute: FIRE, strongAgainst: [WIND], weakAgainst: [FIRE, WATER] },
  [Star.WIND]: { attribute: WIND, strongAgainst: [EARTH], weakAgainst: [WIND, FIRE] },
  [Star.EARTH]: { attribute: EARTH, strongAgainst: [WATER], weakAgainst: [EARTH, WIND] },
  [Star.WATER]: { attribute: WATER, strongAgainst: [FIRE], weakAgainst: [WATER, EARTH] },
};
const UNALIGNED = { attribute: Attribute.UNSPECIFIED, strongAgainst: [], weakAgainst: [] };

function chartFor(star: Star): StarChart {
  const cycle = [MYSTICAL_CYCLE, ELEMENTAL_CYCLE].find((stars) => stars.includes(star)) ?? [Star.UNSPECIFIED];
  const place = cycle.indexOf(star);
  return {
    beats: cycle[(place + 1) % cycle.length] as Star,
    losesTo: cycle.at(place - 1) as Star,
    ...(ALIGNED[star] ?? UNALIGNED),
  };
}

const CHARTS = new Map(Object.values(Star).map((star) => [star, chartFor(star)]));

export function chartOf(star: Star): StarChart {
  return CHARTS.get(star) as StarChart;
}

export function hasStab(attribute: Attribute, star: Star): boolean {
  return attribute !== Attribute.UNSPECIFIED && chartOf(star).attribute === attribute;
}
