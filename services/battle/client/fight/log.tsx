import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { Dialog } from "#kit";
import { logLine } from "./log-lines.ts";
import { t } from "./messages.ts";

/** Its reversed box keeps the newest line in sight. */
export function Log({ run }: { run: RunView }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="battle-log" role="log" aria-label={t.log} aria-live="off" tabIndex={0}>
      <div>
        {run.log.map((entry) => {
          const line = logLine(entry, run);
          return (
            line && (
              <p key={entry.sequence} data-entry={entry.what?.$case}>
                {line}
              </p>
            )
          );
        })}
      </div>
    </div>
  );
}

export function LogDialog({ run, onClose }: { run: RunView; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t.log} onClose={onClose}>
      <Log run={run} />
    </Dialog>
  );
}
