import type { Choice } from "@orrery/protocol/runes/v1/arena";
import { useEffect, useState } from "preact/hooks";
import { orrery } from "#kit";

/** A plan that was never confirmed is sent this long before the turn ends, rather than lost. */
const LAST_CALL_MS = 1500;
/** A player who races the clock may still tap a little after it has run out. */
const LATE_TAP_MS = 700;

/** Sends an unconfirmed choice in time. True from then until the player can no longer be reaching to confirm it. */
export function useLastCall(unsent: Choice | undefined, dueAtMs: number, send: (choice: Choice) => void): boolean {
  const [isJustSent, setJustSent] = useState(false);
  useEffect(() => {
    if (!unsent) return;
    const timer = setTimeout(
      () => {
        setJustSent(true);
        send(unsent);
      },
      dueAtMs - orrery.serverNowMs() - LAST_CALL_MS,
    );
    return () => clearTimeout(timer);
  }, [dueAtMs, unsent?.step, unsent?.spellId, unsent?.target]);

  useEffect(() => {
    const timer = isJustSent ? setTimeout(() => setJustSent(false), LAST_CALL_MS + LATE_TAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isJustSent]);
  return isJustSent;
}
