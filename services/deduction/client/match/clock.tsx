import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Countdown, Icon, orrery, words } from "#kit";
import { stepLengthMs } from "../steps.ts";
import { t } from "./messages.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Further from the deadline, a dial that turns would only drain the battery. */
const DIAL_FROM_MS = 2 * HOUR_MS;

export function Clock({ view }: { view: MatchView }): JSX.Element {
  const [, setMinutes] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setMinutes((minutes) => minutes + 1), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);

  if (view.pausedWithMs !== undefined) return <span class="chip">{t.paused}</span>;
  const leftMs = view.dueAtMs - orrery.serverNowMs();
  if (leftMs < DIAL_FROM_MS) return <Countdown deadlineMs={view.dueAtMs} totalMs={stepLengthMs(view)} />;
  const hours = `${Math.floor(leftMs / HOUR_MS)} h`;
  return (
    <span class="chip" role="timer" aria-label={words.timeLeft(hours)}>
      <Icon name="clock" /> {hours}
    </span>
  );
}
