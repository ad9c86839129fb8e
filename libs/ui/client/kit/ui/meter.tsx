import type { JSX } from "preact";
import "./meter.css";

/** A bar that fills from 0 to `max`. `--meter` sets its colour. Show the number beside it. */
export function Meter({ label, value, max }: { label: string; value: number; max: number }): JSX.Element {
  const share = Math.min(1, Math.max(0, value / Math.max(1, max)));
  return (
    <div class="meter" role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <div style={{ width: `${share * 100}%`, minWidth: share > 0 ? "6px" : "0" }} />
    </div>
  );
}
