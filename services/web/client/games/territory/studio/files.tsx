import type { SkippedPart } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { defineMessages, formatNumber, Icon, Meter, Problem } from "#kit";
import type { Sender } from "./use-sender.ts";

const UPLOAD_ICON = "M12 16V4m-5 5l5-5 5 5M4 16v4h16v-4";

const t = defineMessages({
  en: {
    sending: "Sending the file…",
    reading: "Reading the file…",
    skipped: (count: number) => `${formatNumber(count)} left out`,
    more: (count: number) => `And ${formatNumber(count)} more.`,
  },
  fr: {
    sending: "Envoi du fichier…",
    reading: "Lecture du fichier…",
    skipped: (count) => `Mis de côté : ${formatNumber(count)}`,
    more: (count) => `Et ${formatNumber(count)} de plus.`,
  },
});

interface DropProps {
  readonly label: string;
  readonly hint: string;
  readonly multiple?: boolean;
  readonly sender: Sender<unknown>;
}

/** The input covers it, so a tap opens the chooser and a dropped file lands in it. A file's contents decide its format. */
export function FileDrop({ label, hint, multiple, sender }: DropProps): JSX.Element {
  function chosen(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
    void sender.send(files);
  }
  return (
    <label class="studio-drop">
      <input
        type="file"
        multiple={multiple}
        disabled={sender.progress !== undefined}
        onChange={(event) => chosen(event.currentTarget)}
      />
      <Icon path={UPLOAD_ICON} />
      <strong>{label}</strong>
      <span class="small muted">{hint}</span>
    </label>
  );
}

interface Skips {
  readonly skipped: readonly SkippedPart[];
  readonly skippedCount: number;
}

export function Reports<Report extends Skips>(props: {
  sender: Sender<Report>;
  summary(report: Report): string;
}): JSX.Element {
  const { progress, outcomes } = props.sender;
  const doing = progress === 1 ? t.reading : t.sending;
  return (
    <div class="studio-reports stack" aria-live="polite">
      {outcomes.map(({ name, report, problem }) => (
        <div key={name} class="studio-report stack">
          <Problem>{problem && `${name}\n${problem}`}</Problem>
          {report && (
            <p class="good">
              <Icon name="check" /> <bdi>{name}</bdi> · {props.summary(report)}
            </p>
          )}
          {report && report.skippedCount > 0 && <Skipped {...report} />}
        </div>
      ))}
      {progress !== undefined && (
        <div class="studio-report stack">
          <p class="small muted">{doing}</p>
          <Meter label={doing} value={Math.round(progress * 100)} max={100} />
        </div>
      )}
    </div>
  );
}

function Skipped({ skipped, skippedCount }: Skips): JSX.Element {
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

export function download(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
