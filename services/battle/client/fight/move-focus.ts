import { centreOf } from "./effects.ts";

/** Drifting sideways counts for this many times the distance ahead. */
const SIDEWAYS_PENALTY = 3;

/** Moves the focus to the nearest piece in a direction. With a piece picked up, only its targets count. */
export function moveFocus(board: HTMLElement | null, right: number, down: number): void {
  const all = (selector: string): HTMLElement[] => [...(board?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const drops = all("[data-drop]");
  const stops = drops.length > 0 ? drops : all("[data-card], [data-unit], .battle-controls button");
  const current = stops.find((stop) => stop === document.activeElement);
  if (!current) {
    (drops[0] ?? all("[data-card]")[0] ?? stops[0])?.focus();
    return;
  }
  const from = centreOf(current);
  const candidates = stops.flatMap((stop) => {
    const { x, y } = centreOf(stop);
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const sideways = Math.abs((x - from.x) * down + (y - from.y) * right);
    return ahead > current.offsetWidth / 4 ? { stop, distance: ahead + SIDEWAYS_PENALTY * sideways } : [];
  });
  candidates.toSorted((one, other) => one.distance - other.distance)[0]?.stop.focus();
}
