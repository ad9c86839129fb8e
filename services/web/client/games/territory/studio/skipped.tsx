import type { SkippedPart } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { defineMessages, formatNumber, Icon } from "#kit";

const t = defineMessages({
  en: {
    skipped: (count: number) => `${formatNumber(count)} left out`,
    more: (count: number) => `And ${formatNumber(count)} more.`,
  },
  fr: {
    skipped: (count) => `Mis de côté : ${formatNumber(count)}`,
    more: (count) => `Et ${formatNumber(count)} de plus.`,
  },
});

export interface Skips {
  readonly skipped: readonly SkippedPart[];
  readonly skippedCount: number;
}

export function Skipped({ skipped, skippedCount }: Skips): JSX.Element {
  return (
    <details class="studio-skipped" open>
      <summary>
        <Icon name="warning" /> {t.skipped(skippedCount)}
      </summary>
      <dl tabIndex={0}>
        {skipped.map(({ where, why }, at) => (
          <div key={at}>
            <dt>{where}</dt>
            <dd>{why}</dd>
          </div>
        ))}
      </dl>
      {skippedCount > skipped.length && <p class="small muted">{t.more(skippedCount - skipped.length)}</p>}
    </details>
  );
}
