import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { POSITION_ICONS } from "../art/icons.ts";
import { Picture } from "../art/picture.tsx";
import { Figure } from "../cards/card-face.tsx";
import { HealthBar } from "../run/status-bar.tsx";
import { say } from "../wording.ts";
import type { Board } from "./board.ts";
import { EdgeTags, HitMark, WeaknessTag } from "./edge-tags.tsx";
import { sealEdges } from "./edges.ts";
import { IntentTag } from "./intent-tag.tsx";
import { enemyOf, sealOf } from "./intention.ts";
import { isFelt, LossFigure, mostLost, sealThreat } from "./loss.tsx";
import { Statuses, targetOn, UnitButton } from "./unit-parts.tsx";
import "./unit-tile.css";

/** A seal or a minion. Its name has a row to itself. */
export function UnitTile({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const [seal, enemy] = [sealOf(unit), enemyOf(unit)];
  const threat = seal && !board.isPlaying ? sealThreat(seal) : undefined;
  const loss = targetOn(board, unit) ?? threat;
  return (
    <UnitButton board={board} unit={unit} shape="battle-unit">
      <Picture of={unit} />
      <bdi class="battle-unit-name" aria-hidden="true">
        {say(unit.name)}
      </bdi>
      <span class="battle-unit-marks" aria-hidden="true">
        <HitMark unit={unit} />
        <span class="battle-unit-edges">
          {seal ? <EdgeTags edges={sealEdges(unit, board.combat)} /> : <WeaknessTag board={board} enemy={unit} />}
        </span>
        <Statuses unit={unit} />
      </span>
      <span class="battle-unit-foot" aria-hidden="true">
        {unit.position === Position.DEFENCE && (
          <span class="battle-unit-guard">
            <Glyph icon={POSITION_ICONS[Position.DEFENCE]} />
            {seal && unit.attack}
          </span>
        )}
        {seal && unit.position !== Position.DEFENCE && <Figure kind="attack" value={unit.attack} />}
        <HealthBar health={unit.health} max={unit.maxHealth} loss={loss ? mostLost(loss) : 0} />
        {threat && isFelt(threat) && (
          <span class="battle-unit-threat">
            <LossFigure loss={threat} />
          </span>
        )}
      </span>
      {enemy?.intent && <IntentTag enemy={unit} intent={enemy.intent} />}
    </UnitButton>
  );
}
