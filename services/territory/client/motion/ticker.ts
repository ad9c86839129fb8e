import { TICKS_PER_SECOND } from "../../src/shared/index.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game slows down for a moment, and does not play on unseen. */
const MOST_TICKS_A_FRAME = 6;

/** Calls `tick` 60 times a second on any screen, and `draw` after each frame's ticks. It returns how to stop. */
export function startTicker(tick: () => void, draw?: () => void): () => void {
  let lastMs: number | undefined;
  let owed = 0;
  const frame = (nowMs: number): void => {
    handle = requestAnimationFrame(frame);
    owed += Math.min(MOST_TICKS_A_FRAME, (nowMs - (lastMs ?? nowMs)) / TICK_MS);
    lastMs = nowMs;
    // Leaning towards one tick keeps a 60 Hz screen from stuttering between none and two.
    const ticks = Math.abs(owed - 1) < 0.75 ? 1 : Math.max(0, Math.round(owed));
    owed -= ticks;
    for (let count = 0; count < ticks; count++) tick();
    if (ticks > 0) draw?.();
  };
  let handle = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(handle);
}
