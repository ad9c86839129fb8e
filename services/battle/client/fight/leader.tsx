import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { FIGURES } from "../art/figures/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { type Pose, Puppet } from "../art/puppet.tsx";
import { HealthBar } from "../run/status-bar.tsx";
import { say } from "../wording.ts";
import type { Board } from "./board.ts";
import { HitMark, WeaknessTag } from "./edge-tags.tsx";
import { IntentTag } from "./intent-tag.tsx";
import { enemyOf } from "./intention.ts";
import "./leader.css";
import { mostLost } from "./loss.tsx";
import { Statuses, targetOn, UnitButton } from "./unit-parts.tsx";

function poseOf(unit: Unit): Pose {
  const intent = enemyOf(unit)?.intent;
  if (intent?.cancelled) return "dazed";
  if (unit.position === Position.DEFENCE) return "guarding";
  return intent?.blows ? "wound-up" : "idle";
}

/** It fills the enemy's side, behind its minions. */
export function Leader({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const enemy = enemyOf(unit);
  const figure = FIGURES.get(unit.key);
  const target = targetOn(board, unit);
  return (
    <UnitButton board={board} unit={unit} shape="battle-leader">
      <span class="battle-leader-figure" data-rank={enemy?.rank}>
        {figure ? <Puppet figure={figure} pose={poseOf(unit)} /> : <Glyph icon={unit.icon} />}
      </span>
      <span class="battle-leader-plate" aria-hidden="true">
        <bdi class="battle-unit-name">{say(unit.name)}</bdi>
        <HealthBar health={unit.health} max={unit.maxHealth} loss={target ? mostLost(target) : 0} />
        <span class="battle-leader-marks">
          <HitMark unit={unit} />
          <WeaknessTag board={board} enemy={unit} />
        </span>
        <Statuses unit={unit} />
      </span>
      {enemy?.intent && <IntentTag enemy={unit} intent={enemy.intent} />}
    </UnitButton>
  );
}
