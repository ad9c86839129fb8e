import type { Step } from "../../src/snapshot.ts";

export function viewerName(seat: number | undefined): string {
  return seat === undefined ? "Spectator" : `Seat ${seat}`;
}

/** On one line, as it would be typed in a test. */
export function brief(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  if (Array.isArray(value)) return `[${value.map(brief).join(", ")}]`;
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${brief(field)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

export function stepInWords(step: Step): string {
  if (step.kind === "move") return `${viewerName(step.seat)} plays ${brief(step.move)}`;
  if (step.kind !== "recorded") return "Time runs out";
  const moved = step.events.find(({ type }) => type === "SeatMoved") as { seat?: number } | undefined;
  return moved ? `${viewerName(moved.seat)} moves, as recorded` : "As recorded";
}
