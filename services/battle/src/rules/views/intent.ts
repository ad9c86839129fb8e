import { STATUSES } from "@orrery/glossary";
import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { type Forecast, type Intent, IntentKind } from "@orrery/protocol/battle/v1/combat";
import { intendedMove } from "../combat/intents.ts";
import { attackOf, percent } from "../combat/units.ts";
import type { Effect, EnemyMove } from "../content.ts";
import { effectNamed } from "../effects/index.ts";
import { leaderOf, type Unit } from "../state.ts";
import type { Reading } from "../table.ts";
import { effectsText, statusesIn } from "../text/abilities.ts";
import { sentence } from "../text/words.ts";
import { remembered } from "./faces.ts";
import { diesBeforeActing, type Foresight } from "./forecast.ts";

function kindOf(effect: Effect): IntentKind {
  if (effect.do === "give" && effect.status && STATUSES[effect.status].kind === TermKind.BOON) return IntentKind.GUARD;
  return effectNamed(effect.do).intent ?? IntentKind.HEX;
}

export const moveFace = remembered(({ power, effects }: EnemyMove, catalog) => {
  const kinds = [...new Set([...(power > 0 ? [IntentKind.ATTACK] : []), ...effects.map(kindOf)])];
  return {
    kinds: kinds.length > 0 ? kinds : [IntentKind.WAIT],
    text: sentence(effectsText(effects, catalog)),
    terms: statusesIn(effects),
  };
});

export function intentView(reading: Reading, enemy: Unit, foresight: Foresight): Intent | undefined {
  const move = intendedMove(reading, enemy);
  if (!move || !enemy.intent || enemy.departed) return undefined;
  const { lanes } = enemy.intent;
  const { keywords } = reading.design(enemy);
  const { kinds, text } = moveFace(move, reading.catalog);
  const attack = percent(attackOf(enemy), move.power);
  const cancelled = enemy.statuses.stun > 0;
  const leader = keywords.includes("flees") ? leaderOf(reading.combat) : undefined;
  const forecasts: Forecast[] = [];
  if (!cancelled && !diesBeforeActing(enemy) && !(leader && diesBeforeActing(leader))) {
    for (const lane of lanes) {
      for (let blow = 0; blow < move.blows; blow++)
        forecasts.push(...foresight.blow(enemy, lane, attack, keywords.includes("pierce")));
    }
  }
  return { kinds, attack, blows: move.power > 0 ? move.blows : 0, lanes, text, forecasts, cancelled };
}
