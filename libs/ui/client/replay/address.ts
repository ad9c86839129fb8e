import type { Viewer } from "@orrery/sdk";

export type { Viewer };

/** A place in a replay, as a link holds it. */
export interface Place {
  readonly move: number;
  readonly viewer: Viewer;
}

export const START: Place = { move: 0, viewer: "all" };

function countIn(text: string | null): number {
  return /^\d{1,6}$/.test(text ?? "") ? Number(text) : 0;
}

/** Whatever makes no sense is left out. Seats count from 1 here, where people read them. */
export function placeIn(search: string): Place {
  const query = new URLSearchParams(search);
  const seat = countIn(query.get("seat"));
  const unseated = query.get("seat") === "spectator" ? "spectator" : "all";
  return { move: countIn(query.get("move")), viewer: seat > 0 ? seat - 1 : unseated };
}

export function replayPath(game: string, id: string, { move, viewer }: Place = START): string {
  const query = new URLSearchParams();
  if (move > 0) query.set("move", String(move));
  if (viewer !== "all") query.set("seat", viewer === "spectator" ? viewer : String(viewer + 1));
  return `/${game}/replay/${encodeURIComponent(id)}${String(query) && `?${query}`}`;
}
