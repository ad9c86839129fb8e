import type { Point } from "../../../src/shared/index.ts";
import { type Brush, HEIGHT, type Pen, WIDTH } from "./brush.ts";

export function paintDune(pen: Pen, { x, y }: Point, half: number): void {
  pen.fillStyle = "#e0a45c66";
  pen.fillRect(x - half, y - half, 2 * half, 2 * half);
  for (const [shift, drop, colour] of [
    [0.2, 0.25, "#c98a45"],
    [-0.15, 0.6, "#f0c384"],
  ] as const) {
    const [middle, foot] = [x + shift * half, y + drop * half];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(middle - 0.6 * half, foot);
    pen.quadraticCurveTo(middle, foot - 1.2 * half, middle + 0.6 * half, foot);
    pen.fill();
  }
}

/** The sea, from `top` down. */
export function drawFlood(brush: Brush, top: number): void {
  const { pen } = brush;
  pen.beginPath();
  for (let x = 0; x <= WIDTH; x += 10) pen.lineTo(x, top + 3 * brush.wave(70, x / 14));
  Object.assign(pen, { strokeStyle: "#c9f0ff", lineWidth: 2, fillStyle: "#2fa8f059" });
  pen.stroke();
  pen.lineTo(WIDTH, HEIGHT);
  pen.lineTo(0, HEIGHT);
  pen.fill();
}

/** Night, everywhere but around the player. Far walls can just be made out. */
export function drawDarkness({ pen }: Brush, { x, y }: Point, reach: number): void {
  const dark = pen.createRadialGradient(x, y, reach / 2, x, y, reach);
  dark.addColorStop(0, "#02080600");
  dark.addColorStop(1, "#020806e0");
  pen.fillStyle = dark;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}
