import type { JSX } from "preact";
import { t as match } from "../match/messages.ts";
import type { Village } from "../match/village.ts";
import { EntryLine } from "./entry-line.tsx";
import { t } from "./messages.ts";
import { byPeriod } from "./periods.ts";

/** Public entries only, the latest day first. Secret ones are behind the role card. */
export function Journal({ village }: { village: Village }): JSX.Element {
  const entries = village.view.journal.filter(({ secret }) => !secret);
  const periods = byPeriod(entries, ({ stepKind, day }) => [stepKind, day]).reverse();
  return (
    <>
      <h2>{match.journal}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lyc-journal" tabIndex={0}>
        {periods.length === 0 && <p class="muted">{t.empty}</p>}
        {periods.map(([name, own]) => (
          <div key={name} class="lyc-period">
            <h3 class="eyebrow">{name}</h3>
            {own.map((entry, index) => (
              <EntryLine key={index} entry={entry} cast={village} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
