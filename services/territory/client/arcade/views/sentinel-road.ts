import { METRE, type SentinelRun, STRETCH, THICKET, ticksToWave } from "../../../src/shared/sentinel/index.ts";
import { type Brush, scatter, WIDTH } from "./brush.ts";

export const MIDDLE = WIDTH / 2;
export const HORIZON = 236;
export const FEET = 430;
/** Half the road's width, at the runner's feet. */
export const VERGE = 104;
/** A wave is seen for this long, and rolls this far in a tick. */
const WAVE = { ticks: 130, speed: METRE / 5 };

/** How large something looks that is this far ahead of the runner. */
export const scaleAt = (ahead: number): number => 1 / (1 + ahead / (8 * METRE));
export const groundAt = (scale: number): number => HORIZON + (FEET - HORIZON) * scale;

export function drawWave(brush: Brush, run: SentinelRun): void {
  const ticks = ticksToWave(run);
  if (ticks > WAVE.ticks) return;
  const { pen } = brush;
  const scale = scaleAt(ticks * WAVE.speed);
  const [ground, height] = [groundAt(scale), 44 * scale];
  pen.fillStyle = "#2fa8f0cc";
  pen.fillRect(0, ground - height, WIDTH, height);
  for (let x = 0; x <= WIDTH; x += 22 * scale) {
    brush.disc(x, ground - height + 3 * scale * brush.wave(30, x), 13 * scale, "#e6f8ff");
  }
}

/** The next two thickets: their shade on the road, and bushes along it. */
export function drawThickets(brush: Brush, { distance }: SentinelRun): void {
  const { pen } = brush;
  const next = Math.ceil((distance / METRE - 2) / STRETCH);
  for (const stretch of [next + 1, next].filter((each) => each > 0)) {
    for (let metre = stretch * STRETCH; metre > stretch * STRETCH - THICKET; metre--) {
      const ahead = metre * METRE - distance;
      if (ahead < -2 * METRE) break;
      const [far, near] = [scaleAt(ahead), scaleAt(ahead - METRE)];
      pen.fillStyle = "#06301ccc";
      pen.fillRect(MIDDLE - VERGE * near, groundAt(far), 2 * VERGE * near, groundAt(near) - groundAt(far));
      for (const side of [-1, 1]) {
        const [x, size] = [MIDDLE + side * (VERGE - 22) * near, (28 + 10 * scatter(metre + side)) * near];
        brush.disc(x, groundAt(near) - 0.8 * size, size, "#17603a");
        brush.disc(x - 0.2 * size, groundAt(near) - size, 0.7 * size, "#2f8f52");
      }
    }
  }
}

/** The clockwork sentinel's dial, which is full as it begins to turn. */
export function drawDial({ pen }: Brush, { gaze }: SentinelRun): void {
  const share = gaze.phase === "away" ? gaze.elapsed / gaze.ticks : 1;
  for (const [colour, part] of [
    ["#1a1433", 1],
    ["#f3cf74", share],
  ] as const) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(52, 84);
    pen.arc(52, 84, 26, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
    pen.fill();
  }
}
