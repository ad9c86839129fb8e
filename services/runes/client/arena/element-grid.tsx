import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { ComponentChildren, JSX } from "preact";
import { BASES, DUALS, rankOf, TRIPLES } from "../../src/shared/index.ts";
import { Glyph } from "../art/picture.tsx";
import { Recipe } from "../art/recipe.tsx";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import "./element-grid.css";

/** The duals come first, since most spells are theirs. */
export const PICKING_ORDER: readonly Element[] = [...DUALS, ...TRIPLES, ...BASES];

interface ElementGridProps {
  readonly elements: readonly Element[];
  readonly picked: readonly (Element | undefined)[];
  readonly suggested?: Element;
  isDimmed?(element: Element): boolean;
  badgeOf?(element: Element): ComponentChildren;
  onPick(element: Element): void;
}

/** Each element stands next to its opposite. */
export function ElementGrid({ elements, picked, suggested, isDimmed, badgeOf, onPick }: ElementGridProps): JSX.Element {
  const pairs = elements.flatMap((_, index) => (index % 2 ? [] : [elements.slice(index, index + 2)]));
  return (
    <fieldset class="runes-elements" aria-label={t.elements} data-scrolls>
      {pairs.map((pair) => (
        <div key={pair[0]} data-rank={rankOf(pair[0] as Element)}>
          {pair.map((element) => (
            <button
              key={element}
              type="button"
              aria-pressed={picked.includes(element)}
              data-dimmed={isDimmed?.(element)}
              data-suggested={element === suggested}
              onClick={() => onPick(element)}
            >
              <span aria-hidden="true">
                <Glyph element={element} />
                {badgeOf?.(element) ?? (rankOf(element) > 1 && <Recipe element={element} />)}
              </span>
              {elementNames[element]}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
