import type { JSX } from "preact";
import { Confirm } from "#kit";
import { t } from "./messages.ts";

interface GiveUpProps {
  readonly isInTeam: boolean;
  /** A quiz's, which does not wait for the answer. */
  readonly isClockRunning?: boolean;
  readonly pending?: boolean;
  onConfirm(): void;
  onClose(): void;
}

export function GiveUp({ isInTeam, isClockRunning, ...confirm }: GiveUpProps): JSX.Element {
  return (
    <Confirm title={t.giveUpTitle} action={t.giveUp} danger {...confirm}>
      <p>
        {isInTeam ? t.giveUpTeam : t.giveUpAlone} {isClockRunning && t.clockRuns}
      </p>
    </Confirm>
  );
}
