import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { choicesOf, partMark } from "./marks.ts";
import { t } from "./messages.ts";
import { PassageView } from "./passage.tsx";
import { MarkIcon } from "./slots.tsx";
import type { Filling } from "./use-filling.ts";

/** A tap gives an item the next place, above those that have none, and another takes it back. */
export function Ordering({ filling, label }: { filling: Filling; label: string }): JSX.Element {
  const { question, marked, parts, isLocked } = filling;
  const choices = choicesOf(question);
  const placed = parts.flatMap(({ choice }) => choice ?? []);
  const listed = [...placed, ...[...choices.keys()].filter((at) => !placed.includes(at))];
  const tapped = useRef<HTMLElement | undefined>(undefined);
  // An element that is moved loses the focus.
  useLayoutEffect(() => tapped.current?.focus({ preventScroll: true }), [placed.length]);

  function toggle(item: number, button: HTMLElement): void {
    tapped.current = button;
    const next = placed.includes(item) ? placed.filter((each) => each !== item) : [...placed, item];
    filling.set(next.map((choice) => ({ choice })));
  }

  return (
    <fieldset class="territory-choices territory-ordering" aria-label={label}>
      {listed.map((item, at) => {
        const isPlaced = at < placed.length;
        const mark = isPlaced ? partMark(marked, at) : marked && "other";
        return (
          <button
            key={item}
            type="button"
            data-mark={mark}
            aria-pressed={isPlaced}
            aria-disabled={isLocked}
            onClick={(event) => toggle(item, event.currentTarget)}
          >
            <span class="territory-tick" aria-hidden="true">
              {isPlaced && at + 1}
            </span>
            <PassageView {...choices[item]} text={choices[item]?.text ?? ""} />
            {isPlaced && <span class="visually-hidden">({t.place(at + 1)})</span>}
            {mark !== "other" && <MarkIcon mark={mark} />}
          </button>
        );
      })}
    </fieldset>
  );
}
