import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, connection, Icon, lookUp, Problem } from "#kit";
import { t as offline } from "../offline/messages.ts";
import { hasFaulted, isSaved, isUnsent, putSubmission, type Submission } from "../offline/outbox.ts";
import { retryHeld } from "../offline/sender.ts";
import { refusals } from "../territory.ts";
import { t } from "./messages.ts";

/** Why a result has paid nothing yet. */
export function Delivery({ submission }: { submission: Submission }): JSX.Element {
  const { state, code = "" } = submission;
  const [isDiscarding, setDiscarding] = useState(false);
  if (state === "refused") return <Problem>{`${offline.states.refused}. ${lookUp(refusals, code) ?? ""}`}</Problem>;
  const isAtRisk = isUnsent(submission) && !isSaved(submission);
  const refused = code.startsWith("cell_") ? t.held : `${lookUp(refusals, code)} ${isAtRisk ? "" : t.heldShut}`;
  const held = hasFaulted(submission) ? t.faulted : refused;
  const away = isAtRisk ? "" : t.waiting;
  const waiting = connection.value === "online" ? t.sending : away;
  const calmIcon = state === "counted" ? "check" : "clock";
  return (
    <>
      <p class="territory-delivery small" role="status">
        <Icon name={isAtRisk ? "warning" : calmIcon} />
        {{ waiting, held, counted: t.alreadyCounted, discarded: t.nothingToCount }[state]} {isAtRisk && offline.noRoom}
        {state === "held" && hasFaulted(submission) && (
          <Button size="small" onClick={() => retryHeld(submission.worldId)}>
            {t.resend}
          </Button>
        )}
        {state === "held" && (
          <Button size="small" onClick={() => setDiscarding(true)}>
            {t.discard}
          </Button>
        )}
      </p>
      {isDiscarding && state === "held" && (
        <Confirm
          title={t.discardTitle}
          action={t.discard}
          danger
          onConfirm={() => putSubmission({ ...submission, state: "discarded" })}
          onClose={() => setDiscarding(false)}
        >
          <p>{t.discardText}</p>
        </Confirm>
      )}
    </>
  );
}
