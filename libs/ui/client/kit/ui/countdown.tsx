import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { orrery } from "../net/client.ts";
import { words } from "../text/words.ts";
import "./countdown.css";

const TICK_MS = 200;
const URGENT_MS = 5000;

/** Milliseconds to a deadline on the server's clock, never below zero. */
export function useTimeLeft(deadlineMs: number): number {
  const [, setTick] = useState(0);
  const leftMs = Math.max(0, deadlineMs - orrery.serverNowMs());
  const isRunning = leftMs > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTick((tick) => tick + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return leftMs;
}

/** A dial that empties over `totalMs`, with the time left in its middle. `--size` sets its width. */
export function Countdown({ deadlineMs, totalMs }: { deadlineMs: number; totalMs: number }): JSX.Element {
  const leftMs = useTimeLeft(deadlineMs);
  const time = clockFace(Math.ceil(leftMs / 1000));
  const share = Math.min(1, leftMs / Math.max(1, totalMs));
  return (
    <div class="countdown" role="timer" aria-label={words.timeLeft(time)} data-urgent={leftMs < URGENT_MS}>
      <svg viewBox="0 0 60 60" aria-hidden="true">
        <circle class="countdown-face" cx="30" cy="30" r="29" />
        <circle class="countdown-marks" cx="30" cy="30" r="25" pathLength="24" />
        <circle class="countdown-arc" cx="30" cy="30" r="25" pathLength="1" style={{ strokeDashoffset: 1 - share }} />
        <text x="30" y="31" font-size={time.length > 2 ? 14 : 21}>
          {time}
        </text>
      </svg>
    </div>
  );
}

function clockFace(seconds: number): string {
  const padded = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (seconds < 100) return String(seconds);
  return minutes < 60 ? `${minutes}:${padded(seconds)}` : `${Math.floor(minutes / 60)}h${padded(minutes)}`;
}
