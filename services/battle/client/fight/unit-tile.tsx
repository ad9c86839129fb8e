import { Position, TermKind } from "@orrery/protocol/battle/v1/cards";
import { type Intent, IntentKind, type Target, type Unit } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { Icon } from "#kit";
import { percentOf } from "../../src/shared/stars/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, INTENT_ICONS, POSITION_ICONS } from "../art/icons.ts";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { coloursOf, Picture } from "../art/picture.tsx";
import { Figure } from "../cards/card-face.tsx";
import { HealthBar } from "../run/status-bar.tsx";
import { glossary, joined, say, sayTerm } from "../wording.ts";
import { type Board, LANES, LEADER_SLOT, pointing } from "./board.ts";
import { blowsOf, describeTarget, describeUnit } from "./describe.ts";
import { enemyOf, type Piece, sealOf } from "./intention.ts";
import { isFelt, LossFigure, mostLost, sealThreat } from "./loss.tsx";
import { t } from "./messages.ts";
import "./unit-tile.css";

export function UnitTile({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const { intention, run } = board;
  const [seal, enemy] = [sealOf(unit), enemyOf(unit)];
  const piece: Piece = { kind: "unit", id: unit.id };
  const target = intention?.targets.find(({ unitId }) => unitId === unit.id);
  const isDefending = unit.position === Position.DEFENCE;
  const threat = seal && !board.isPlaying ? sealThreat(seal) : undefined;
  const loss = target ?? threat;

  function press(): void {
    if (intention && target) board.act(intention.actionOn({ targetId: unit.id }));
    else if (seal) board.toggle(piece);
    else board.study(piece);
  }

  return (
    <button
      type="button"
      class="battle-unit"
      style={coloursOf(unit)}
      data-unit={unit.id}
      data-side={unit.side?.$case}
      data-drop={target && ""}
      data-ready={seal?.attackRefusal === ""}
      data-defending={isDefending}
      data-golden={seal && run.cards[seal.cardId]?.golden}
      aria-pressed={seal && intention?.unit?.id === unit.id}
      onClick={press}
      {...pointing(board, piece, Boolean(seal && !target))}
    >
      <span class="visually-hidden battle-said">
        {joined([target && describeTarget(target, say(unit.name)), describeUnit(unit)], ". ")}
      </span>
      <Picture of={unit} />
      <span class="battle-unit-name" aria-hidden="true">
        {enemy && unit.slot === LEADER_SLOT && <Glyph icon={ICONS.leader} />} <bdi>{say(unit.name)}</bdi>
      </span>
      <span class="battle-unit-marks" aria-hidden="true">
        <StarMark star={unit.star} />
        <AttributeMark attribute={unit.attribute} />
      </span>
      {isDefending && (
        <span class="battle-unit-guard">
          <Glyph icon={POSITION_ICONS[Position.DEFENCE]} />
        </span>
      )}
      <Statuses unit={unit} />
      <span class="battle-unit-foot" aria-hidden="true">
        {seal && <Figure kind="attack" value={unit.attack} />}
        <HealthBar health={unit.health} max={unit.maxHealth} loss={loss ? mostLost(loss) : 0} />
      </span>
      {threat && isFelt(threat) && (
        <span class="battle-unit-threat" aria-hidden="true">
          <LossFigure loss={threat} />
        </span>
      )}
      {enemy?.intent && <IntentTag intent={enemy.intent} />}
      {target && <Preview target={target} />}
    </button>
  );
}

function Statuses({ unit: { statuses, keywords } }: { unit: Unit }): JSX.Element {
  const shown = [...statuses, ...keywords.filter((id) => id === "flees").map((id) => ({ id, amount: 0 }))];
  return (
    <span class="battle-statuses" aria-hidden="true">
      {shown.map(({ id, amount }) => (
        <span key={id} title={sayTerm(id)} data-bane={glossary.value.get(id)?.kind === TermKind.BANE}>
          <Glyph icon={glossary.value.get(id)?.icon ?? ICONS.unknown} />
          {amount > 0 && amount}
        </span>
      ))}
    </span>
  );
}

function IntentTag({ intent }: { intent: Intent }): JSX.Element {
  const [main = IntentKind.WAIT, ...others] = intent.kinds;
  const attacks = intent.blows > 0;
  return (
    <span
      class="battle-intent"
      aria-hidden="true"
      data-attacks={attacks}
      data-cancelled={intent.cancelled || intent.forestalled}
    >
      <Glyph icon={INTENT_ICONS[main]} />
      {attacks ? blowsOf(intent) : t.intents[main]}
      {attacks && (
        <span class="battle-intent-lanes">
          {LANES.map((lane) => (
            <i key={lane} data-hit={intent.lanes.includes(lane)} />
          ))}
        </span>
      )}
      {others.map((kind) => (
        <Glyph key={kind} icon={INTENT_ICONS[kind]} />
      ))}
      {intent.byChance && <Glyph icon={ICONS.chance} />}
    </span>
  );
}

/** The damage, and its reason in short. The guide gives it in full. */
function Preview({ target }: { target: Target }): JSX.Element {
  const { hit } = target;
  const percent = hit ? percentOf(hit.matchup) : 100;
  const trend = Math.sign(percent - 100);
  return (
    <span class="battle-preview" aria-hidden="true" data-trend={trend} data-chance={target.chance !== undefined}>
      <b>{hit || isFelt(target) ? <LossFigure loss={target} /> : <Icon name="target" />}</b>
      {joined([trend !== 0 && `${trend > 0 ? "▲" : "▼"}${percent}%`, hit?.stab && "STAB"], " ")}
    </span>
  );
}
