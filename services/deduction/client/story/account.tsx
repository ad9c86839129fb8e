import type { Account, Chapter } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import type { Village } from "../match/village.ts";
import { stepName } from "../words/terms.ts";
import { Deeds } from "./deeds.tsx";
import { ToldLines } from "./entry-line.tsx";
import { t } from "./messages.ts";
import { byPeriod } from "./periods.ts";

/** Every choice and all that came of it, night by night. */
export function NightByNight({ village, account }: { village: Village; account: Account }): JSX.Element {
  const chapters = account.chapters.filter(({ deeds, entries }) => deeds.length + entries.length > 0);
  const periods = byPeriod(chapters, ({ step = village.step }) => [step.kind, step.day]);
  return (
    <section class="panel stack lyc-account">
      <h2>{t.story}</h2>
      {periods.map(([name, own], index) => (
        <details key={name} open={index === 0}>
          <summary>{name}</summary>
          {own.map((chapter) => (
            <Told key={chapter.step?.number} village={village} chapter={chapter} />
          ))}
        </details>
      ))}
    </section>
  );
}

function Told({ village, chapter: { step, deeds, entries } }: { village: Village; chapter: Chapter }): JSX.Element {
  return (
    <div class="lyc-period small">
      <h3 class="eyebrow">{step && stepName(step)}</h3>
      <Deeds deeds={deeds} cast={village} />
      <ToldLines told={entries} cast={village} />
    </div>
  );
}
