import type { Spot } from "@orrery/protocol/territory/v1/check_in";
import { metresBetween, type Target } from "../../src/shared/check-in.ts";

/** Between buildings or under trees a phone is this unsure. Past it, it is guessing from masts, and could be anywhere. */
const MOST_ALLOWANCE_METRES = 60;

export interface Fix extends Spot {
  /** The radius within which the device believes that it is. */
  readonly accuracyMetres: number;
}

export interface Bearing {
  /** `unsure`: the spot is within the fix's error, but that is too large to allow for. */
  readonly verdict: "here" | "unsure" | "away";
  readonly metres: number;
  /** From 0 for north to 7 for north-west. */
  readonly eighth: number;
  readonly accuracyMetres: number;
}

export function judge(fix: Fix, { spot, radiusMetres }: Target): Bearing {
  const { accuracyMetres } = fix;
  const metres = metresBetween(fix, spot);
  const outside = metres - radiusMetres;
  const isHere = outside <= Math.min(accuracyMetres, MOST_ALLOWANCE_METRES);
  const east = (((spot.lng - fix.lng + 540) % 360) - 180) * Math.cos((fix.lat * Math.PI) / 180);
  const eighth = (Math.round((Math.atan2(east, spot.lat - fix.lat) * 4) / Math.PI) + 8) % 8;
  return { verdict: isHere ? "here" : outside <= accuracyMetres ? "unsure" : "away", metres, eighth, accuracyMetres };
}
