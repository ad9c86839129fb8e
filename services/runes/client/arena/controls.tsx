import { Direction } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import type { ComponentChildren, JSX } from "preact";
import { Icon, useKeys } from "#kit";
import { costOf, elementLaid, NOTHING, preview, STILL } from "../../src/shared/index.ts";
import { Glyph } from "../art/picture.tsx";
import { t } from "../text/arena.ts";
import "./controls.css";
import { ElementGrid } from "./element-grid.tsx";
import { Flowers } from "./flowers.tsx";
import { Hand } from "./hand.tsx";
import { castingOf, freeSpell, isAffordable, isFree, type Situation } from "./plan.ts";
import { SpellCard } from "./spell-card.tsx";
import type { Planner } from "./use-plan.ts";

const ARROWS = [
  [Direction.WEST, "M19 12H5m6-6l-6 6 6 6"],
  [Direction.NORTH, "M12 19V5m-6 6l6-6 6 6"],
  [Direction.SOUTH, "M12 5v14m-6-6l6 6 6-6"],
  [Direction.EAST, "M5 12h14m-6-6l6 6-6 6"],
] as const;

interface ControlsProps {
  readonly situation: Situation;
  readonly planner: Planner;
  readonly book: readonly Spell[];
  /** Without them, the whole book is offered as a hand. */
  readonly elements: readonly Element[] | undefined;
  readonly suggested: Element | undefined;
  readonly suggestedSpell: string | undefined;
  /** The button that confirms. */
  readonly children: ComponentChildren;
  onConfirm(): void;
}

export function Controls({
  situation,
  planner,
  book,
  elements,
  suggested,
  suggestedSpell,
  children,
  onConfirm,
}: ControlsProps): JSX.Element {
  const { arena, board, me } = situation;
  const { step, spell, target } = planner.plan;
  const casting = castingOf(situation, spell);
  useShortcuts(planner, elements ?? book.map(({ element }) => element), elements ? planner.spells : book, onConfirm);

  /** What each element would make of the targeted rune. */
  function badgeOf(element: Element): ComponentChildren {
    if (target === undefined || !board.runes.some(({ cell }) => cell === target)) return undefined;
    const laid = elementLaid(freeSpell(element), casting);
    const [made] = preview(board, [{ cell: target, seat: me.seat, element: laid, delay: 1, push: STILL }]);
    return (
      <span class="runes-makes">
        ›
        <Glyph
          element={made && "element" in made ? made.element : made?.outcome === "cancelled" ? NOTHING : undefined}
        />
      </span>
    );
  }

  return (
    <div class="runes-controls">
      {elements ? (
        <>
          <Flowers flowers={me.flowers} cost={spell && !isFree(spell) ? costOf(spell, casting) : undefined} />
          <ElementGrid
            elements={elements}
            picked={[spell?.element]}
            suggested={suggested}
            isDimmed={(element) => !book.some((each) => each.element === element && isAffordable(situation, each))}
            badgeOf={badgeOf}
            onPick={planner.pickElement}
          />
          <fieldset class="runes-spells" aria-label={t.spells} data-scrolls>
            {!spell && <p class="muted">{t.pickElement}</p>}
            {planner.spells.map((each) => (
              <SpellCard
                key={each.spellId}
                spell={each}
                casting={castingOf(situation, each)}
                isPicked={each.spellId === spell?.spellId}
                isAffordable={isAffordable(situation, each)}
                onPick={() => planner.pickSpell(each)}
              />
            ))}
          </fieldset>
        </>
      ) : (
        <Hand spells={book} picked={spell} suggested={suggestedSpell} badgeOf={badgeOf} onPick={planner.pickSpell} />
      )}
      <div class="runes-actions">
        {ARROWS.map(([direction, path]) => (
          <button
            key={direction}
            type="button"
            class="button runes-arrow"
            aria-label={t.steps[direction]}
            title={t.steps[direction]}
            aria-pressed={direction === step}
            disabled={!arena.steps.includes(direction)}
            onClick={() => planner.pickStep(direction)}
          >
            <Icon path={path} />
          </button>
        ))}
        {children}
      </div>
      <p class="runes-keys muted">{t.keys}</p>
    </div>
  );
}

function useShortcuts(
  planner: Planner,
  elements: readonly Element[],
  spells: readonly Spell[],
  onConfirm: () => void,
): void {
  const step = (direction: Direction) => () => planner.pickStep(direction);
  const aim = (direction: Direction) => () => planner.nudgeTarget(direction);
  const spell = (index: number) => () => planner.pickSpell(spells[index]);
  const current = elements.indexOf(planner.plan.spell?.element ?? NOTHING);
  const element = (index: number) => () => planner.pickElement(elements.at(index % elements.length) as Element);
  useKeys({
    w: step(Direction.NORTH),
    a: step(Direction.WEST),
    s: step(Direction.SOUTH),
    d: step(Direction.EAST),
    // The same keys on a French keyboard.
    z: step(Direction.NORTH),
    q: step(Direction.WEST),
    arrowup: aim(Direction.NORTH),
    arrowleft: aim(Direction.WEST),
    arrowdown: aim(Direction.SOUTH),
    arrowright: aim(Direction.EAST),
    e: element(Math.max(0, current) - 1),
    r: element(current + 1),
    1: spell(0),
    2: spell(1),
    3: spell(2),
    4: spell(3),
    c: onConfirm,
    escape: planner.clear,
  });
}
