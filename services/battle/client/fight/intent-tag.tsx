import { type CombatView, type Intent, IntentKind, type Unit } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, INTENT_ICONS } from "../art/icons.ts";
import { joined, say } from "../wording.ts";
import { blowsOn } from "./blows.ts";
import { LANES, LEADER_SLOT } from "./board.ts";
import "./intent-tag.css";
import { enemyOf } from "./intention.ts";
import { t as lossWords } from "./loss-messages.ts";
import { t } from "./messages.ts";
import { BANNER } from "./replay.ts";

/** A minion that strikes its own lane shows one figure. Any other attack has a cell for each lane. */
export function IntentTag({ enemy, intent }: { enemy: Unit; intent: Intent }): JSX.Element {
  const [main = IntentKind.WAIT, ...others] = intent.kinds;
  const blows = LANES.map((lane) => blowsOn(lane, enemy, intent));
  const attacks = blows.some(Boolean);
  const lanes = intent.lanes.every((lane) => lane === enemy.slot) ? intent.lanes : LANES;
  return (
    <span
      class="battle-intent"
      aria-hidden="true"
      data-attacks={attacks}
      data-cancelled={intent.cancelled || intent.forestalled}
    >
      <Glyph icon={INTENT_ICONS[main]} />
      {attacks
        ? lanes.map((lane) => (
            <b key={lane} data-blows={lane}>
              {blows[lane]}
            </b>
          ))
        : t.intents[main]}
      {others.map((kind) => (
        <Glyph key={kind} icon={INTENT_ICONS[kind]} />
      ))}
      {intent.byChance && <Glyph icon={ICONS.chance} />}
    </span>
  );
}

/** The blows that will come down a lane, each as its intent shows it, and how much will reach the Banner. */
export function LaneThreat({ combat, lane }: { combat: CombatView; lane: number }): JSX.Element {
  const threats = combat.enemies.flatMap((enemy) => {
    const intent = enemyOf(enemy)?.intent;
    const blows = intent && blowsOn(lane, enemy, intent);
    return intent && blows ? { enemy, intent, blows } : [];
  });
  if (threats.length === 0) return <span />;
  const byChance = threats.some(({ intent }) => intent.byChance);
  const onBanner = threats
    .flatMap(({ intent }) => intent.forecasts)
    .reduce((sum, blow) => sum + (blow.lane === lane && blow.targetId === BANNER ? blow.healthLost : 0), 0);
  const label = joined(
    [
      ...threats.map(({ enemy, blows }) => `${say(enemy.name)}. ${t.willAttack(blows, t.lanes[lane] ?? "")}`),
      onBanner > 0 && lossWords.reaches(onBanner),
      byChance && lossWords.mayChange,
    ],
    " ",
  );
  return (
    <span class="battle-lane-threat" role="img" aria-label={label} title={label} data-open={onBanner > 0}>
      {threats.map(({ enemy, blows }) => (
        <span key={enemy.id}>
          {enemy.slot === LEADER_SLOT ? <Glyph icon={ICONS.leader} /> : "▼"}
          <span data-blows={lane}>{blows}</span>
        </span>
      ))}
      {onBanner > 0 && (
        <b>
          <Glyph icon={ICONS.banner} />−{onBanner}
        </b>
      )}
      {byChance && <Glyph icon={ICONS.chance} />}
    </span>
  );
}
