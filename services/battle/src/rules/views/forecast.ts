import type { CombatView, Forecast, Intent } from "@orrery/protocol/battle/v1/combat";
import { endTurn } from "../combat/turn.ts";
import { type Rehearsal, type Rehearsals, rehearse } from "../rehearsal.ts";
import type { Reading } from "../table.ts";
import { BANNER, lossesOver, noLoss } from "./losses.ts";

type Act = Pick<Intent, "forecasts" | "cancelled" | "forestalled">;

/** Reads what an enemy did with its intent out of a rehearsed end of turn. */
function actIn({ changes }: Rehearsal, enemyId: number, { lanes, blows, cancelled }: Intent): Act {
  const act: Act = { forecasts: [], cancelled, forestalled: false };
  let hasActed = false;
  let struck = 0;
  for (const { what } of changes) {
    const latest = act.forecasts.at(-1);
    if (what?.$case === "enemyActed") {
      if (hasActed) break;
      hasActed = what.value.unitId === enemyId;
      if (hasActed) act.cancelled = what.value.stunned;
    } else if (what?.$case === "unitLeft") {
      if (what.value.unitId === enemyId && !hasActed) return { ...act, forestalled: true };
      if (what.value.unitId === latest?.targetId) latest.lethal = true;
    } else if (!hasActed) continue;
    // An action's blows all land before any ability does.
    else if (what?.$case === "abilityFired" || what?.$case === "phaseBegan") break;
    else if (what?.$case === "attacked") {
      const lane = lanes[Math.floor(struck++ / blows)];
      if (lane === undefined) break;
      act.forecasts.push({ lane, targetId: what.value.targetId, hit: what.value.hit, healthLost: 0, lethal: false });
    } else if (what?.$case === "damaged" && latest) {
      const { cause, targetId, amount: healthLost, health } = what.value;
      const wound = { targetId, healthLost, lethal: targetId === BANNER && health === 0 };
      if (cause === "attack") Object.assign(latest, wound);
      else if (cause === "overflow") act.forecasts.push({ lane: latest.lane, hit: undefined, ...wound });
      else if (cause !== "thorns") break;
    }
  }
  return act;
}

function isSameBlow(one: Forecast, other: Forecast | undefined): boolean {
  return (
    one.targetId === other?.targetId &&
    one.healthLost === other.healthLost &&
    one.lethal === other.lethal &&
    one.hit?.attack === other.hit?.attack &&
    one.hit?.matchup === other.hit?.matchup &&
    one.hit?.star === other.hit?.star &&
    one.hit?.versusStar === other.hit?.versusStar
  );
}

function isSameAct(one: Act, other: Act): boolean {
  return (
    one.cancelled === other.cancelled &&
    one.forestalled === other.forestalled &&
    one.forecasts.length === other.forecasts.length &&
    one.forecasts.every((blow, index) => isSameBlow(blow, other.forecasts[index]))
  );
}

function forecastIntent(intent: Intent, enemyId: number, worst: Rehearsal, { ways, rough }: Rehearsals): Intent {
  const act = actIn(worst, enemyId, intent);
  const byChance = rough || ways.some((way) => way !== worst && !isSameAct(act, actIn(way, enemyId, intent)));
  const attack = act.forecasts[0]?.hit?.attack ?? intent.attack;
  return byChance ? { ...intent, attack, forecasts: act.forecasts, byChance } : { ...intent, attack, ...act };
}

/** Fills in what ending the turn would do, by rehearsing it up to the player's next move. */
export function addForecast(view: CombatView, known: Reading): void {
  const rehearsals = rehearse(known, endTurn);
  const losses = lossesOver(rehearsals, [BANNER, ...view.seals.map(({ id }) => id)]);
  const lossOf = (unitId: number) => losses.find((loss) => loss.unitId === unitId) ?? noLoss(unitId);
  const worst = rehearsals.ways.reduce((one, other) => (other.run.health < one.run.health ? other : one));

  ({
    healthLost: view.bannerThreat,
    lethal: view.bannerThreatLethal,
    chance: view.bannerThreatChance,
  } = lossOf(BANNER));
  for (const { id, side } of [...view.seals, ...view.enemies]) {
    if (side?.$case === "seal") {
      const seal = side.value;
      ({ healthLost: seal.threat, lethal: seal.threatLethal, chance: seal.threatChance } = lossOf(id));
    } else if (side?.value.intent) side.value.intent = forecastIntent(side.value.intent, id, worst, rehearsals);
  }
}
