import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { type Intent, IntentKind } from "@orrery/protocol/battle/v1/combat";
import { STATUSES } from "../../shared/glossary/index.ts";
import { intendedMove } from "../combat/intents.ts";
import { attackOf, percent } from "../combat/units.ts";
import type { Effect, EnemyMove } from "../content.ts";
import { effectNamed } from "../effects/index.ts";
import type { Unit } from "../state.ts";
import type { Reading } from "../table.ts";
import { effectsText, statusesIn } from "../text/abilities.ts";
import { sentence } from "../text/words.ts";
import { remembered } from "./faces.ts";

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

export function intentView(reading: Reading, enemy: Unit): Intent | undefined {
  const move = intendedMove(reading, enemy);
  if (!move || !enemy.intent || enemy.departed) return undefined;
  const { kinds, text } = moveFace(move, reading.catalog);
  return {
    kinds,
    text,
    attack: percent(attackOf(enemy), move.power),
    blows: move.power > 0 ? move.blows : 0,
    lanes: enemy.intent.lanes,
    cancelled: enemy.statuses.stun > 0,
    forecasts: [],
    forestalled: false,
    byChance: false,
  };
}
