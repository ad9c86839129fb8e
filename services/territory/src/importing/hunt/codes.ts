import { randomInt } from "node:crypto";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import { drawCode } from "../../shared/check-in.ts";

function recoded(plan: Plan, next: () => string): Plan {
  const cells = plan.cells.map((cell) =>
    cell.checkIn ? { ...cell, checkIn: { ...cell.checkIn, code: next() } } : cell,
  );
  return { ...plan, cells };
}

/** A check-in's code belongs to one class: the next must not be able to get it from the last. */
export const withoutCodes = (plan: Plan): Plan => recoded(plan, () => "");

/** For a plan that has no more cells than a plan may. */
export function withNewCodes(plan: Plan): Plan {
  const hints = new Set<number>();
  return recoded(plan, () => drawCode(hints, () => randomInt(2 ** 32)));
}
