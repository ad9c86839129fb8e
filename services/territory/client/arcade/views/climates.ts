import { Twist } from "@orrery/protocol/territory/v1/play";
import { type Brush, HEIGHT, type Pen, scatter, WIDTH } from "./brush.ts";

/** How a region looks, in all three games. */
interface Climate {
  readonly accent: string;
  /** The hue that its scenery takes. */
  readonly tint?: string;
  /** What floats in its air: how fast, in pixels a tick, and how long and thick. */
  readonly motes?: { readonly vx: number; readonly vy: number; readonly length: number; readonly width: number };
}

export const CLIMATES: Readonly<Record<Twist, Climate>> = {
  [Twist.UNSPECIFIED]: { accent: "#e6bd62" },
  [Twist.TIDE]: { accent: "#7fd6ff", tint: "#1478b8", motes: { vx: 0, vy: -0.4, length: 0, width: 4 } },
  [Twist.FOREST]: { accent: "#a5e887", tint: "#1f8a4a", motes: { vx: 0.2, vy: 0.3, length: 4, width: 2.5 } },
  [Twist.CLOCKWORK]: { accent: "#f3cf74", tint: "#a8761f" },
  [Twist.ICE]: { accent: "#dff4ff", tint: "#7fa6c4", motes: { vx: -0.3, vy: 0.9, length: 0, width: 3.5 } },
  [Twist.SAND]: { accent: "#ffbf80", tint: "#d0692a", motes: { vx: 3, vy: 0.2, length: 12, width: 1.2 } },
  [Twist.ECHO]: { accent: "#f5b0ff", tint: "#a83fb8" },
};

/** Colours a finished backdrop. */
export function paintClimate(pen: Pen, twist: Twist = Twist.UNSPECIFIED): void {
  const { tint, accent } = CLIMATES[twist];
  if (!tint) return;
  pen.save();
  Object.assign(pen, { globalCompositeOperation: "color", globalAlpha: 0.8, fillStyle: tint });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { globalCompositeOperation: "screen", globalAlpha: 0.08, fillStyle: accent });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.restore();
}

const wrapped = (value: number, size: number): number => ((value % size) + size) % size;

/** `wind` scales how the motes drift sideways. */
export function drawMotes({ pen, time }: Brush, twist: Twist = Twist.UNSPECIFIED, wind = 1): void {
  const { motes, accent } = CLIMATES[twist];
  if (!motes || time === 0) return;
  pen.beginPath();
  for (let mote = 0; mote < 24; mote++) {
    const flown = time * (0.6 + scatter(mote + 7));
    const x = wrapped(scatter(mote + 130) * WIDTH + flown * motes.vx * wind, WIDTH);
    const y = wrapped(scatter(mote + 170) * HEIGHT + flown * motes.vy, HEIGHT);
    pen.moveTo(x, y);
    pen.lineTo(x + motes.length * wind + 0.1, y);
  }
  Object.assign(pen, { strokeStyle: `${accent}66`, lineWidth: motes.width, lineCap: "round" });
  pen.stroke();
}

/** A wheel with teeth, which turns by `turn` radians. */
function drawCog({ pen }: Brush, x: number, y: number, radius: number, turn: number): void {
  pen.save();
  pen.beginPath();
  pen.arc(x, y, radius, turn, turn + 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#f3cf7426", lineWidth: radius / 3, lineCap: "butt" });
  pen.setLineDash([(Math.PI * radius) / 12]);
  pen.stroke();
  pen.setLineDash([]);
  pen.beginPath();
  pen.arc(x, y, (2 * radius) / 3, 0, 2 * Math.PI);
  pen.stroke();
  pen.restore();
}

/** Two cogs behind the field, which move on the beat and rest between. */
export function drawClockwork(brush: Brush, isMoving: boolean): void {
  const turn = isMoving ? (brush.time * Math.PI) / 96 : 0;
  drawCog(brush, 70, 130, 80, turn);
  drawCog(brush, 280, 350, 100, -turn);
}
