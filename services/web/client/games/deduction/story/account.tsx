import type { Account, Chapter } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import type { Village } from "../match/village.ts";
import { actionText } from "../words/powers.ts";
import { stepName } from "../words/terms.ts";
import { EntryLine } from "./entry-line.tsx";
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
  const doers = new Map<string, number[]>();
  for (const { seat, action } of deeds) {
    const text = action ? actionText(action, village) : "";
    doers.set(text, [...(doers.get(text) ?? []), seat]);
  }
  return (
    <div class="lyc-period small">
      <h3 class="eyebrow">{step && stepName(step)}</h3>
      <ul class="muted">
        {[...doers].map(([text, seats]) => (
          <li key={text}>
            <b>{village.names(seats)}</b> · {text}
          </li>
        ))}
      </ul>
      {entries.map(
        ({ entry, audience }, index) =>
          entry && (
            <EntryLine
              key={index}
              entry={entry}
              cast={village}
              note={audience.length > 0 && t.toldTo(village.names(audience))}
            />
          ),
      )}
    </div>
  );
}
