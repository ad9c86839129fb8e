import { type Casting, PushKind, type Spell } from "@orrery/protocol/runes/v1/spells";
import type { JSX } from "preact";
import { formatList, language } from "#kit";
import { costOf, rangeOf } from "../../src/shared/index.ts";
import { COLOURS } from "../art/colours.ts";
import { Glyph } from "../art/picture.tsx";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import { isFree } from "./plan.ts";

const USUAL_DELAY = 2;

export function spellName(spell: Spell): string {
  return isFree(spell) ? t.layFreely : (spell.names[language.value] ?? spell.spellId);
}

interface SpellCardProps {
  readonly spell: Spell;
  readonly casting: Casting;
  readonly isPicked: boolean;
  readonly isAffordable: boolean;
  onPick(): void;
}

export function SpellCard({ spell, casting, isPicked, isAffordable, onPick }: SpellCardProps): JSX.Element {
  const { bases, each } = costOf(spell, casting);
  const traits = [
    t.range(rangeOf(spell, casting)),
    spell.delay > USUAL_DELAY && t.delay(spell.delay),
    spell.pushDistance > 0 && (spell.push === PushKind.BACK ? t.pulls : t.pushes),
  ];
  return (
    <button type="button" class="runes-spell" aria-pressed={isPicked} data-dimmed={!isAffordable} onClick={onPick}>
      <Shape spell={spell} />
      <strong>{spellName(spell)}</strong>
      {isFree(spell) ? (
        <span>{t.anywhere}</span>
      ) : (
        <span>
          <span
            class="runes-cost"
            role="img"
            aria-label={t.cost(each, formatList(bases.map((base) => elementNames[base])))}
          >
            {each}×
            {bases.map((base) => (
              <Glyph key={base} element={base} />
            ))}
          </span>{" "}
          {traits.filter(Boolean).join(" · ")}
        </span>
      )}
    </button>
  );
}

export function Shape({ spell: { shape, element } }: { spell: Spell }): JSX.Element {
  const [xs, ys] = [shape.map(({ right }) => right), shape.map(({ ahead }) => -ahead)];
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  const side = Math.max(3, span(xs), span(ys));
  const start = (values: number[]): number => Math.min(...values) - (side - span(values)) / 2;
  return (
    <svg viewBox={`${start(xs)} ${start(ys)} ${side} ${side}`} aria-hidden="true">
      <path
        fill={COLOURS[element]}
        d={shape.map(({ ahead, right }) => `M${right + 0.1} ${0.1 - ahead}h.8v.8h-.8z`).join("")}
      />
    </svg>
  );
}
