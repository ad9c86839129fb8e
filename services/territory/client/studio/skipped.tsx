import type { SkippedPart } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { defineMessages, formatNumber, Icon } from "#kit";

const t = defineMessages({
  en: {
    skipped: (count: number) => `${formatNumber(count)} left out`,
    notes: (count: number) => (count === 1 ? "1 note" : `${formatNumber(count)} notes`),
    more: (count: number) => `And ${formatNumber(count)} more.`,
  },
  fr: {
    skipped: (count) => `Mis de côté : ${formatNumber(count)}`,
    notes: (count) => (count === 1 ? "1 remarque" : `${formatNumber(count)} remarques`),
    more: (count) => `Et ${formatNumber(count)} de plus.`,
  },
});

export interface Skips {
  readonly skipped: readonly SkippedPart[];
  readonly skippedCount: number;
  readonly notes: readonly SkippedPart[];
}

function Parts(props: {
  title: string;
  parts: readonly SkippedPart[];
  count: number;
  isOpen: boolean;
}): JSX.Element | null {
  const { title, parts, count, isOpen } = props;
  if (count === 0) return null;
  return (
    <details class="studio-skipped" open={isOpen}>
      <summary>
        <Icon name="warning" /> {title}
      </summary>
      <dl tabIndex={0}>
        {parts.map(({ where, why }, at) => (
          <div key={at}>
            <dt>{where}</dt>
            <dd>{why}</dd>
          </div>
        ))}
      </dl>
      {count > parts.length && <p class="small muted">{t.more(count - parts.length)}</p>}
    </details>
  );
}

export function Skipped({ skipped, skippedCount, notes, isOpen }: Skips & { isOpen: boolean }): JSX.Element {
  return (
    <>
      <Parts title={t.skipped(skippedCount)} parts={skipped} count={skippedCount} isOpen={isOpen} />
      <Parts title={t.notes(notes.length)} parts={notes} count={notes.length} isOpen={isOpen} />
    </>
  );
}
