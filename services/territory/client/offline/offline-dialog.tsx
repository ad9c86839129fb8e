import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Button, Dialog, formatDateTime, Icon, Problem } from "#kit";
import { KindBadge } from "../art/emblems.tsx";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { prizeOf, Total } from "../play/winnings.tsx";
import type { Expedition } from "../use-expedition.ts";
import { t } from "./messages.ts";
import { useAppStored } from "./use-app-stored.ts";

interface OfflineDialogProps {
  readonly expedition: Expedition;
  readonly chart: Chart;
  onShow(attemptId: string): void;
  onClose(): void;
}

/** What is downloaded, and what became of the results that were kept on the device. */
export function OfflineDialog({ expedition, chart, onShow, onClose }: OfflineDialogProps): JSX.Element {
  const { world, download, submissions, isAway } = expedition;
  const { ticket, isSaved = true } = download;
  const isAppStored = useAppStored();
  const listed = submissions
    .filter(({ ticket, state }) => state !== "discarded" && (ticket || state !== "counted"))
    .reverse();
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p role="status">
        {ticket ? t.downloaded(ticket.cells.length, formatDateTime(ticket.issuedAtMs)) : t.nothingYet}{" "}
        <span class="muted">{ticket && isAppStored && isSaved && t.about}</span>
      </p>
      {!(isAppStored && isSaved) && (
        <p class="small muted">
          <Icon name="warning" /> {isSecureContext && isSaved ? t.notStoredYet : t.keepOpen}
        </p>
      )}
      <Problem>{download.problem}</Problem>
      <Button icon="download" disabled={isAway} pending={download.pending && !isAway} onClick={download.renew}>
        {t.download}
      </Button>
      {listed.length > 0 && (
        <ul class="territory-cells" aria-label={t.results}>
          {listed.map(({ attempt, state, counted }) => {
            const prize = counted && prizeOf(world.worldId, counted);
            return (
              <li key={attempt.attemptId}>
                <button type="button" onClick={() => onShow(attempt.attemptId)}>
                  <KindBadge kind={attempt.kind} />
                  <span>
                    <bdi>{cellNameIn(chart, attempt.cellId)}</bdi>{" "}
                    <span class="small muted">
                      {counted?.status === AttemptStatus.FAILED ? t.failed : t.states[state]}
                    </span>
                  </span>
                  {prize && <Total {...prize} />}
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </Dialog>
  );
}
