import { Position } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, Forecast } from "@orrery/protocol/battle/v1/combat";
import { Phase } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, POSITION_ICONS } from "../art/icons.ts";
import { names } from "../names.ts";
import { Tool } from "../run/status-bar.tsx";
import { joined, say } from "../wording.ts";
import { type Board, LANES, LEADER_SLOT } from "./board.ts";
import "./field.css";
import { enemyOf } from "./intention.ts";
import { t as lossWords } from "./loss-messages.ts";
import { t } from "./messages.ts";
import { BANNER } from "./replay.ts";
import { UnitTile } from "./unit-tile.tsx";

const PHASES: Phase[] = [Phase.START, Phase.ACTION, Phase.END, Phase.ENEMY];
const SLOTS = [...LANES, ...LANES.map((lane) => lane + LANES.length)];

export function phaseOf({ log }: RunView): Phase {
  const { what } = log.findLast((entry) => entry.what?.$case === "phaseBegan") ?? {};
  return what?.$case === "phaseBegan" ? what.value.phase : Phase.ACTION;
}

export function Field({ board, onLog }: { board: Board; onLog(): void }): JSX.Element {
  const { run, combat, intention } = board;
  const phase = phaseOf(run);
  const enemyAt = (slot: number): JSX.Element | undefined => {
    const unit = combat.enemies.find((enemy) => enemy.slot === slot);
    return unit && <UnitTile key={unit.id} board={board} unit={unit} />;
  };
  return (
    <div class="battle-field">
      <section class="battle-enemies" aria-label={t.enemyField}>
        <div class="battle-top">
          <p class="battle-turn">
            <b>{t.turn(combat.turn)}</b>
            <span class="battle-phases">
              {PHASES.map((other) => (
                <i key={other} data-now={other === phase} title={t.phases[other]} />
              ))}
            </span>
            {t.phases[phase]}
          </p>
          <div class="battle-post">{enemyAt(LEADER_SLOT)}</div>
          <Tool icon={ICONS.log} label={t.log} onClick={onLog} />
        </div>
        {LANES.map((lane) => (
          <div key={lane} class="battle-post">
            {enemyAt(lane)}
          </div>
        ))}
      </section>
      <div class="battle-lanes">
        {LANES.map((lane) => (
          <LaneThreat key={lane} combat={combat} lane={lane} />
        ))}
      </div>
      <section class="battle-seals" aria-label={t.ownField}>
        {SLOTS.map((slot) => (
          <Slot key={slot} board={board} slot={slot} />
        ))}
      </section>
      {intention?.needs === "nothing" && !intention.refusal && (
        <button type="button" class="battle-cast" data-drop onClick={() => board.act(intention.actionOn({}))}>
          <span class="button button-primary">{t.play(say(intention.card?.name))}</span>
        </button>
      )}
    </div>
  );
}

function total(forecasts: Forecast[], amountOf: (forecast: Forecast) => number): number {
  return forecasts.reduce((sum, forecast) => sum + amountOf(forecast), 0);
}

/** The damage that will come down a lane, and how much of it will reach the Banner. */
function LaneThreat({ combat, lane }: { combat: CombatView; lane: number }): JSX.Element {
  const intents = combat.enemies.flatMap((unit) => enemyOf(unit)?.intent ?? []);
  const blows = intents.flatMap(({ forecasts }) => forecasts).filter((blow) => blow.lane === lane);
  const byChance = intents.some((intent) => intent.byChance && intent.lanes.includes(lane));
  if (blows.length === 0 && !byChance) return <span />;
  const damage = total(blows, ({ hit }) => hit?.damage ?? 0);
  const onBanner = total(blows, ({ targetId, healthLost }) => (targetId === BANNER ? healthLost : 0));
  const label = joined(
    [
      t.willAttack(`${damage}`, t.lanes[lane] ?? ""),
      onBanner > 0 && lossWords.reaches(onBanner),
      byChance && lossWords.mayChange,
    ],
    " ",
  );
  return (
    <span class="battle-lane-threat" role="img" aria-label={label} title={label} data-open={onBanner > 0}>
      ▼ {damage}
      {onBanner > 0 && (
        <b>
          <Glyph icon={ICONS.banner} />−{onBanner}
        </b>
      )}
      {byChance && <Glyph icon={ICONS.chance} />}
    </span>
  );
}

/** With a seal in hand, each half of a slot summons it in one position. */
function Slot({ board, slot }: { board: Board; slot: number }): JSX.Element {
  const { combat, intention, pending } = board;
  const unit = combat.seals.find((seal) => seal.slot === slot);
  const row = t.rows[Math.floor(slot / LANES.length)];
  const isAwaited =
    pending?.$case === "playCard" && pending.value.position !== Position.UNSPECIFIED && pending.value.slot === slot;
  return (
    <div class="battle-slot" data-awaited={isAwaited}>
      {unit ? <UnitTile key={unit.id} board={board} unit={unit} /> : <span class="battle-slot-name">{row}</span>}
      {intention?.needs === "slot" && !intention.refusal && (
        <div class="battle-summon">
          {[Position.ATTACK, Position.DEFENCE].map((position) => (
            <button
              key={position}
              type="button"
              data-drop={position}
              aria-label={joined([
                names.positions[position],
                row,
                t.lanes[slot % LANES.length],
                unit && t.replacing(say(unit.name)),
              ])}
              onClick={() => board.act(intention.actionOn({ slot, position }))}
            >
              <Glyph icon={POSITION_ICONS[position]} />
              {names.positions[position]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
