import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { POSITION_ICONS } from "../art/icons.ts";
import { names } from "../names.ts";
import { joined, say } from "../wording.ts";
import { type Board, LANES, LEADER_SLOT } from "./board.ts";
import "./field.css";
import { LaneThreat } from "./intent-tag.tsx";
import { Leader } from "./leader.tsx";
import { t } from "./messages.ts";
import { UnitTile } from "./unit-tile.tsx";

const SLOTS = [...LANES, ...LANES.map((lane) => lane + LANES.length)];

export function Field({ board }: { board: Board }): JSX.Element {
  const { combat, intention } = board;
  const enemyAt = (slot: number): Unit | undefined => combat.enemies.find((enemy) => enemy.slot === slot);
  const leader = enemyAt(LEADER_SLOT);
  return (
    <div class="battle-field">
      <section class="battle-enemies" aria-label={t.enemyField}>
        {leader && <Leader key={leader.id} board={board} unit={leader} />}
        {LANES.map((lane) => {
          const minion = enemyAt(lane);
          return (
            <div key={lane} class="battle-post">
              {minion && <UnitTile key={minion.id} board={board} unit={minion} />}
            </div>
          );
        })}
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

/** With a seal in hand, each half of a slot summons it in one position. */
function Slot({ board, slot }: { board: Board; slot: number }): JSX.Element {
  const { combat, intention, pending, advice } = board;
  const unit = combat.seals.find((seal) => seal.slot === slot);
  const row = t.rows[Math.floor(slot / LANES.length)];
  const isAwaited =
    pending?.$case === "playCard" && pending.value.position !== Position.UNSPECIFIED && pending.value.slot === slot;
  const isAdvised = advice?.kind === "guard" && advice.lane === slot;
  return (
    <div class="battle-slot" data-awaited={isAwaited} data-advised={isAdvised}>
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
