import { Position, TermKind } from "@orrery/protocol/battle/v1/cards";
import type { Target, Unit } from "@orrery/protocol/battle/v1/combat";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "#kit";
import { percentOf } from "../../src/shared/stars/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { coloursOf } from "../art/picture.tsx";
import { glossary, joined, say, sayTerm } from "../wording.ts";
import { type Board, pointing } from "./board.ts";
import { describeEdges, describeTarget, describeUnit } from "./describe.ts";
import { sealEdges } from "./edges.ts";
import { type Piece, sealOf } from "./intention.ts";
import { isFelt, LossFigure } from "./loss.tsx";
import "./unit-parts.css";

const SHOWN_KEYWORDS = ["flees", "brittle"];

export function targetOn({ intention }: Board, unit: Unit): Target | undefined {
  return intention?.targets.find(({ unitId }) => unitId === unit.id);
}

function isAdvised({ advice, intention }: Board, unit: Unit): boolean {
  if (!advice || advice.kind === "guard") return false;
  if (intention) return advice.kind !== "turn" && advice.enemy?.id === unit.id && intention.needs === "target";
  return advice.kind !== "play" && advice.seal.id === unit.id;
}

interface UnitButtonProps {
  readonly board: Board;
  readonly unit: Unit;
  readonly shape: "battle-unit" | "battle-leader";
  readonly children: ComponentChildren;
}

/** How any unit is pressed, aimed at and read out. */
export function UnitButton({ board, unit, shape, children }: UnitButtonProps): JSX.Element {
  const { intention, run, combat } = board;
  const seal = sealOf(unit);
  const piece: Piece = { kind: "unit", id: unit.id };
  const target = targetOn(board, unit);
  const description = [
    target && describeTarget(target, say(unit.name)),
    describeUnit(unit),
    seal && describeEdges(sealEdges(unit, combat)),
  ];

  function press(): void {
    if (intention && target) board.act(intention.actionOn({ targetId: unit.id }));
    else if (seal) board.toggle(piece);
    else board.study(piece);
  }

  return (
    <button
      type="button"
      class={shape}
      style={coloursOf(unit)}
      data-unit={unit.id}
      data-side={unit.side?.$case}
      data-drop={target && ""}
      data-ready={seal?.attackRefusal === ""}
      data-defending={unit.position === Position.DEFENCE}
      data-golden={seal && run.cards[seal.cardId]?.golden}
      data-advised={isAdvised(board, unit)}
      aria-pressed={seal && intention?.unit?.id === unit.id}
      onClick={press}
      {...pointing(board, piece, Boolean(seal && !target))}
    >
      <span class="visually-hidden battle-said">{joined(description, ". ")}</span>
      {children}
      {target && <Preview target={target} />}
    </button>
  );
}

export function Statuses({ unit: { statuses, keywords } }: { unit: Unit }): JSX.Element {
  const shown = [...statuses, ...keywords.filter((id) => SHOWN_KEYWORDS.includes(id)).map((id) => ({ id, amount: 0 }))];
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
