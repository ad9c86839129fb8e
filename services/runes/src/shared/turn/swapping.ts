import type { Mage } from "@orrery/protocol/runes/v1/arena";
import { isStanding } from "../arena.ts";
import type { Draft } from "./draft.ts";
import type { Jolt } from "./jolt.ts";

/** A mage who is wanted in two places stays, and so do both partners. Returns the jolts of those who did not swap. */
export function swap(draft: Draft, jolts: ReadonlyMap<Mage, Jolt>): Map<Mage, Jolt> {
  const isFree = (mage: Mage): boolean => isStanding(mage) && !jolts.get(mage)?.isAnchored;
  const pairs = [...jolts].flatMap(([mage, { swapsWith }]) =>
    swapsWith && isFree(mage) && isFree(swapsWith) ? [[mage, swapsWith]] : [],
  );
  const partnerOf = (mage: Mage): Mage | undefined => {
    const partners = new Set(pairs.filter((pair) => pair.includes(mage)).flat());
    partners.delete(mage);
    return partners.size === 1 ? [...partners][0] : undefined;
  };
  const goals = [...jolts.keys()].flatMap((mage) => {
    const partner = partnerOf(mage);
    return partner && partnerOf(partner) === mage ? [{ mage, to: partner.cell }] : [];
  });
  const others = new Map(jolts);
  for (const { mage, to } of goals) {
    draft.report.pushes.push({ seat: mage.seat, from: mage.cell, to, blocked: false, damage: 0, swapped: true });
    mage.cell = to;
    others.delete(mage);
  }
  return others;
}
