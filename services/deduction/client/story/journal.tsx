import type { Told } from "@orrery/protocol/deduction/v1/journal";
import type { JSX } from "preact";
import { t as match } from "../match/messages.ts";
import type { Village } from "../match/village.ts";
import { ToldLines } from "./entry-line.tsx";
import { t } from "./messages.ts";
import { byPeriod } from "./periods.ts";
import { Testimony } from "./testimony.tsx";

/** The latest day first. In play it has public entries only, since secret ones are behind the role card. */
export function Journal({ village, told }: { village: Village; told?: readonly Told[] }): JSX.Element {
  const { view, step } = village;
  const entries = told ?? view.journal.filter(({ secret }) => !secret).map((entry) => ({ entry, audience: [] }));
  const periods = byPeriod(entries, ({ entry }) => [entry?.stepKind ?? step.kind, entry?.day ?? step.day]).reverse();
  return (
    <>
      <h2>{match.journal}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lyc-journal" tabIndex={0}>
        {!told && periods.length > 0 && <Testimony village={village} />}
        {periods.length === 0 && <p class="muted">{told ? t.nothingYet : t.empty}</p>}
        {periods.map(([name, own]) => (
          <div key={name} class="lyc-period">
            <h3 class="eyebrow">{name}</h3>
            <ToldLines told={own} cast={village} />
          </div>
        ))}
      </div>
    </>
  );
}
