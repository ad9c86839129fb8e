import type { Target } from "@orrery/protocol/battle/v1/combat";
import { Departure, Hit } from "@orrery/protocol/battle/v1/log";
import type { Rehearsal, Rehearsals } from "../rehearsal.ts";

export const BANNER = 0;

/** By unit id. A unit that a move leaves alone has none. */
export type Losses = readonly (Target | undefined)[];

export function noLoss(unitId: number): Target {
  return { unitId, hit: undefined, healthLost: 0, lethal: false, blocked: 0, chance: undefined, others: [] };
}

export function lossesIn({ changes, combat, run }: Rehearsal): Losses {
  const losses: Target[] = [];
  const lossOf = (unitId: number): Target => {
    losses[unitId] ??= noLoss(unitId);
    return losses[unitId];
  };
  for (const { what } of changes) {
    if (what?.$case === "attacked") lossOf(what.value.targetId).hit ??= what.value.hit;
    else if (what?.$case === "damaged") {
      const { targetId, amount, blocked } = what.value;
      const loss = lossOf(targetId);
      loss.hit ??= Hit.create({ attack: amount + blocked, damage: amount + blocked });
      loss.healthLost += amount;
      loss.blocked += blocked;
    } else if (what?.$case === "unitLeft" && what.value.departure === Departure.DESTROYED) {
      const loss = lossOf(what.value.unitId);
      // A unit that is destroyed outright loses all the health that it still had.
      loss.healthLost += combat.departed.find(({ id }) => id === loss.unitId)?.health ?? 0;
      loss.lethal = true;
    }
  }
  if (run.health === 0) lossOf(BANNER).lethal = true;
  return losses;
}

function bounded(cases: readonly Target[], rough: boolean): Target {
  const least = cases.reduce((best, loss) => (loss.healthLost < best.healthLost ? loss : best));
  const mostLost = Math.max(...cases.map(({ healthLost }) => healthLost));
  const mayFall = cases.some(({ lethal }) => lethal);
  const lethal = !rough && cases.every(({ lethal }) => lethal);
  const isCertain = !rough && mostLost === least.healthLost && mayFall === lethal;
  return { ...least, lethal, chance: isCertain ? undefined : { mostLost, mayFall, rough } };
}

/** What a move does to these units, over all its ways. */
export function lossesOver({ ways, rough }: Rehearsals, unitIds: readonly number[]): Target[] {
  const cases = ways.map(lossesIn);
  if (cases.length === 1 && !rough) return unitIds.flatMap((id) => cases[0]?.[id] ?? []);
  return unitIds
    .filter((id) => rough || cases.some((losses) => losses[id]))
    .map((id) =>
      bounded(
        cases.map((losses) => losses[id] ?? noLoss(id)),
        rough,
      ),
    );
}
