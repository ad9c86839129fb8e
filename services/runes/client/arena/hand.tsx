import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import { PushKind } from "@orrery/protocol/runes/v1/spells";
import type { ComponentChildren, JSX } from "preact";
import { rankOf } from "../../src/shared/index.ts";
import { Glyph } from "../art/picture.tsx";
import { Recipe } from "../art/recipe.tsx";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import "./hand.css";
import { Shape } from "./spell-card.tsx";

interface HandProps {
  readonly spells: readonly Spell[];
  readonly picked: Spell | undefined;
  readonly suggested: string | undefined;
  badgeOf(element: Element): ComponentChildren;
  onPick(spell: Spell): void;
}

/** A puzzle's few spells, in place of the elements and their book. */
export function Hand({ spells, picked, suggested, badgeOf, onPick }: HandProps): JSX.Element {
  return (
    <fieldset class="runes-hand" aria-label={t.spells}>
      {spells.length === 0 && <p class="muted">{t.noSpellsLeft}</p>}
      {spells.map((spell) => (
        <button
          key={spell.spellId}
          type="button"
          aria-pressed={spell === picked}
          data-suggested={spell.spellId === suggested}
          onClick={() => onPick(spell)}
        >
          <span aria-hidden="true">
            <Glyph element={spell.element} />
            {badgeOf(spell.element) ??
              (spell.shape.length > 1 ? (
                <Shape spell={spell} />
              ) : (
                rankOf(spell.element) > 1 && <Recipe element={spell.element} />
              ))}
          </span>
          <strong>{elementNames[spell.element]}</strong>
          <small>
            {t.range(spell.range)}
            {spell.pushDistance > 0 && ` · ${spell.push === PushKind.BACK ? t.pulls : t.pushes}`}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
