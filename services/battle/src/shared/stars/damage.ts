import { Attribute, Position, Star } from "@orrery/protocol/battle/v1/cards";
import { type Hit, Matchup } from "@orrery/protocol/battle/v1/log";
import { chartOf, hasStab } from "./chart.ts";

/** A view's `Unit` is both an attacker and a defender. */
export interface Attacker {
  readonly attack: number;
  readonly attribute: Attribute;
  readonly star: Star;
}

export interface Defender {
  readonly position: Position;
  readonly attribute: Attribute;
  readonly star: Star;
}

export const STAB_PERCENT = 110;

export function percentOf(matchup: Matchup): number {
  switch (matchup) {
    case Matchup.ADVANTAGE:
      return 130;
    case Matchup.DISADVANTAGE:
      return 80;
    case Matchup.SUPER_EFFECTIVE:
      return 150;
    case Matchup.NOT_VERY_EFFECTIVE:
      return 70;
    default:
      return 100;
  }
}

export function isFavourable(matchup: Matchup): boolean {
  return percentOf(matchup) > 100;
}

export function matchupOf(star: Star, defender: Defender): Matchup {
  const chart = chartOf(star);
  if (defender.position === Position.DEFENCE) {
    if (chart.strongAgainst.includes(defender.attribute)) return Matchup.SUPER_EFFECTIVE;
    return chart.weakAgainst.includes(defender.attribute) ? Matchup.NOT_VERY_EFFECTIVE : Matchup.NEUTRAL;
  }
  if (chart.beats === defender.star) return Matchup.ADVANTAGE;
  return chart.losesTo === defender.star ? Matchup.DISADVANTAGE : Matchup.NEUTRAL;
}

/** Attack × match-up × STAB, rounded once, half up. Without a defender, the blow is on the Banner. */
export function hitOn(attacker: Attacker, defender?: Defender): Hit {
  const matchup = defender ? matchupOf(attacker.star, defender) : Matchup.UNSPECIFIED;
  const stab = hasStab(attacker.attribute, attacker.star);
  // Whole numbers throughout: 45 × 0.7 is 31.499… in floating point, and would round the wrong way.
  const tenThousandths = attacker.attack * percentOf(matchup) * (stab ? STAB_PERCENT : 100);
  const defending = defender?.position === Position.DEFENCE;
  return {
    attack: attacker.attack,
    star: attacker.star,
    matchup,
    versusStar: defender && !defending ? defender.star : Star.UNSPECIFIED,
    versusAttribute: defending ? defender.attribute : Attribute.UNSPECIFIED,
    stab,
    damage: Math.floor((tenThousandths + 5000) / 10_000),
  };
}
