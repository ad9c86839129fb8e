import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Icon, Meter, profile } from "#kit";
import { callSign } from "./call-sign.ts";
import "./class.css";
import { deadlineText } from "./deadline.ts";
import { standingText } from "./goal-words.ts";
import { t } from "./messages.ts";
import type { Place } from "./use-place.ts";

function Details({ place, sign }: { place: Place; sign: string }): JSX.Element {
  const { name, assignment, progress, standing, waiting } = place;
  return (
    <>
      {assignment && standing && (
        <div class="stack class-tight">
          <p class="class-figure">{standingText(standing)}</p>
          <Meter label={standingText(standing)} value={standing.done} max={standing.goal} />
          {waiting > 0 && <p class="small">{t.waiting(waiting)}</p>}
          {Boolean(progress?.late) && <p class="small bad">{t.late(progress?.late ?? 0)}</p>}
          <p class="small muted">{t.counts[assignment.goalKind]}</p>
        </div>
      )}
      {assignment && assignment.dueAtMs > 0 && (
        <div class="stack class-tight">
          <p>
            <Icon name="clock" /> {deadlineText(assignment.dueAtMs)}
          </p>
          <p class="small muted">
            {t.afterDeadline} {t.grace(assignment.offlineGraceHours)}
          </p>
        </div>
      )}
      <p>
        {t.knownAs(name || (profile.value?.displayName ?? ""))} {t.callSign(sign)}
      </p>
    </>
  );
}

/** On the map, for a player who has joined a class or has an assignment. */
export function PlaceNote({ worldId, place }: { worldId: string; place: Place | undefined }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!place?.name && !place?.assignment) return null;
  const { name, assignment, standing, waiting } = place;
  const sign = callSign(worldId, profile.value?.playerId ?? "");
  const isReached = standing !== undefined && standing.done - waiting >= standing.goal;
  const title = assignment ? t.assignment : t.place;
  return (
    <>
      <button type="button" class="class-note" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="visually-hidden">{title}</span>
        <span class={isReached ? "good" : undefined}>
          <Icon name={isReached ? "check" : assignment?.dueAtMs ? "clock" : "people"} />{" "}
          <bdi>{isReached ? t.reached : deadlineText(assignment?.dueAtMs ?? 0) || name}</bdi>
        </span>
        <span>{sign}</span>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Details place={place} sign={sign} />
        </Dialog>
      )}
    </>
  );
}
