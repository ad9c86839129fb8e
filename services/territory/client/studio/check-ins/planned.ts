import type { CheckIn, CheckInKind } from "@orrery/protocol/territory/v1/check_in";
import { asksCheckIn, drawCode, hintOf } from "../../../src/shared/check-in.ts";
import { cellPlan, type Draft } from "../use-draft.ts";

/** Around a landmark: near enough to see it, and wide enough for a class. */
const USUAL_RADIUS_METRES = 30;

/** Those on the map, in the order of the file's places and then of the cells. */
export function plannedCheckIns({ plan, map }: Draft): { cellId: string; checkIn: CheckIn }[] {
  const order = [...(map?.chart.places ?? []), ...(map?.chart.cells ?? [])].map(({ cellId }) => cellId);
  const asking = new Map(plan.cells.map(({ cellId, checkIn }) => [cellId, checkIn]));
  return [...new Set(order)].flatMap((cellId) => {
    const checkIn = asking.get(cellId);
    return asksCheckIn(checkIn) ? { cellId, checkIn } : [];
  });
}

/** Each call of what it returns gives a code that a phone can tell from every other in the draft. */
export function codeMaker({ plan }: Draft): () => string {
  const hints = new Set(plan.cells.flatMap(({ checkIn }) => (checkIn ? hintOf(checkIn.code) : [])));
  return () => drawCode(hints, () => crypto.getRandomValues(new Uint32Array(1))[0] as number);
}

/** A cell keeps its code while its check-in is off, so that a sheet already printed works again. */
export function askCheckIn(draft: Draft, cellIds: readonly string[], kind: CheckInKind): void {
  const newCode = codeMaker(draft);
  for (const cellId of cellIds) {
    const cell = cellPlan(draft, cellId);
    const hasLandmark = draft.map?.chart.places.some((place) => place.cellId === cellId);
    const known = cell.checkIn ?? { code: newCode(), radiusMetres: hasLandmark ? USUAL_RADIUS_METRES : 0 };
    draft.edit({ cell: { ...cell, checkIn: { ...known, kind } } });
  }
}

export function placeSpot(draft: Draft, cellId: string, lat: number, lng: number): void {
  const cell = cellPlan(draft, cellId);
  if (!cell.checkIn) return;
  const spot = { lat, lng: lng - 360 * Math.round(lng / 360) };
  const radiusMetres = cell.checkIn.radiusMetres || USUAL_RADIUS_METRES;
  draft.edit({ cell: { ...cell, checkIn: { ...cell.checkIn, spot, radiusMetres } } });
}
