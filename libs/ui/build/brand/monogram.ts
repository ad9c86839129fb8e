import { createHash } from "node:crypto";
import { fill, parseSvg, square } from "./drawing.ts";
import { faceOf } from "./palette.ts";

/** The name's first letter on the accent. A name with no letter that the typeface has gets a pattern of its own. */
export function monogram(name: string, accent: string): string {
  const { label, stops } = faceOf(accent);
  const first = /[\p{L}\p{N}]/u.exec(name.normalize().toUpperCase())?.[0] ?? "";
  const mark = /[0-9A-ZÀ-Þ]/.test(first)
    ? `<text x="50" y="69.5" font-size="56" text-anchor="middle" stroke="${label}">${first}</text>`
    : pattern(name);
  const face = `<linearGradient id="face" x2="0" y2="1"><stop stop-color="${stops[0]}"/><stop offset="1" stop-color="${stops[2]}"/></linearGradient>`;
  return parseSvg(square(`${face}${fill("url(#face)")}<g fill="${label}">${mark}</g>`)).toString();
}

/** Five rows of five dots, large or small, the same from the left as from the right. */
function pattern(name: string): string {
  const bytes = createHash("sha256").update(name).digest();
  const steps = [-2, -1, 0, 1, 2];
  const dot = (x: number, y: number): string =>
    `<circle cx="${50 + 12 * x}" cy="${50 + 12 * y}" r="${bytes.readUInt8(3 * (y + 2) + Math.abs(x)) % 2 ? 5 : 1.8}"/>`;
  return steps.flatMap((y) => steps.map((x) => dot(x, y))).join("");
}
