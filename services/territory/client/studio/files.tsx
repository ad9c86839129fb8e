import type { JSX } from "preact";
import { defineMessages, Icon, Meter, Problem } from "#kit";
import { useReview } from "./preview/use-review.tsx";
import { Skipped, type Skips } from "./skipped.tsx";
import type { Sender } from "./use-sender.ts";

const UPLOAD_ICON = "M12 16V4m-5 5l5-5 5 5M4 16v4h16v-4";

const t = defineMessages({
  en: {
    sending: "Sending the file…",
    reading: "Reading the file…",
  },
  fr: {
    sending: "Envoi du fichier…",
    reading: "Lecture du fichier…",
  },
});

interface DropProps {
  readonly label: string;
  readonly hint: string;
  readonly worldId: string;
  /** One outline, or else any number of question files. */
  readonly isOutline?: boolean;
  readonly sender: Sender<unknown>;
}

/** The input covers it, so a tap opens the chooser and a dropped file lands in it. A file's contents decide its format. */
export function FileDrop({ label, hint, worldId, isOutline = false, sender }: DropProps): JSX.Element {
  const { ofFile, dialog } = useReview(worldId, isOutline);

  function chosen(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
    void sender.send(files, ofFile);
  }
  return (
    <>
      <label class="studio-drop">
        <input
          type="file"
          multiple={!isOutline}
          disabled={sender.progress !== undefined}
          onChange={(event) => chosen(event.currentTarget)}
        />
        <Icon path={UPLOAD_ICON} />
        <strong>{label}</strong>
        <span class="small muted">{hint}</span>
      </label>
      {dialog}
    </>
  );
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
          {report && <Skipped {...report} isOpen />}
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

/** Text is saved as CSV. */
export function download(name: string, content: Blob | string): void {
  const file = typeof content === "string" ? new Blob([content], { type: "text/csv;charset=utf-8" }) : content;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
