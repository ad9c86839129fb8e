import type { Mage } from "@orrery/protocol/runes/v1/arena";
import { type Draft, isStanding } from "../../shared/index.ts";
import { Dangers } from "./harm.ts";

/** In points of health, as is all else that a bot weighs. */
const WORTH = { life: 10, ward: 0.7, poison: -0.8, corroded: -1.5, rooted: -0.7, wilted: -0.06, threat: -0.6 };
/** A draw is no better than a loss, or a bot that is behind would play for one. */
const DEFEAT = -50;
/** Two who only parried would reach the last cell unhurt, and draw. */
const BOLDNESS = 1.6;

/** How well a turn has ended for one seat. */
export function standingOf(draft: Draft, seat: number): number {
  const { size, terrain, biomes, mages, report } = draft;
  const dangers = new Dangers({ size, terrain, biomes, mages, runes: [...draft.runes.values()] }, report.turn + 1);
  const rivals = draft.before.mages.filter((mage) => mage.seat !== seat && isStanding(mage));
  const own = mages[seat] as Mage;
  const theirs = rivals.reduce((sum, rival) => sum + vigourOf(mages[rival.seat] as Mage, dangers), 0);
  return isStanding(own)
    ? vigourOf(own, dangers) - (BOLDNESS * theirs) / Math.sqrt(rivals.length)
    : DEFEAT * Math.sqrt(rivals.length);
}

function vigourOf(mage: Mage, dangers: Dangers): number {
  if (!isStanding(mage)) return 0;
  const options = mage.rooted ? [mage.cell] : dangers.optionsFrom(mage.cell);
  return (
    WORTH.life +
    mage.health +
    WORTH.ward * mage.ward +
    WORTH.poison * mage.poison +
    WORTH.corroded * Number(mage.corroded) +
    WORTH.rooted * Number(mage.rooted) +
    WORTH.wilted * mage.flowers.filter((turns) => turns > 0).length +
    WORTH.threat * Math.min(...options.map((cell) => dangers.at(cell)))
  );
}
