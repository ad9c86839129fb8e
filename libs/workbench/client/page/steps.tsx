import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Snapshot } from "../../src/snapshot.ts";
import { act } from "./link.ts";
import "./steps.css";
import { stepInWords } from "./words.ts";

/** The match so far. Each line goes to the moment after its step. */
export function Steps({ bench: { steps, position, events, stop, table, match } }: { bench: Snapshot }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [position]);
  const lines = [
    `${table.seats} seats, ${table.opening ? "as recorded" : `seed ${table.seed}`}`,
    ...steps.map(stepInWords),
  ];
  return (
    <section class="steps" aria-label="Steps">
      <header>
        <h2 class="eyebrow">Steps</h2>
        <span class="small muted">{match?.over ? "Over" : match && `Turn ${match.turn} ${match.window}`}</span>
      </header>
      <ol ref={list} class="steps-list">
        {lines.map((line, at) => (
          <li key={at} data-ahead={at > position} data-refused={stop !== undefined && at === position + 1}>
            <button
              type="button"
              aria-current={at === position ? "step" : undefined}
              onClick={() => act({ type: "goTo", position: at })}
            >
              <span class="steps-number">{at}</span>
              <span>{line}</span>
              <span class="steps-events">{events[at]?.map(({ type }) => type).join(" · ")}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
