import { cellToLatLng, greatCircleDistance, isValidCell, UNITS } from "h3-js";

/** The cell nearest to `origin` in the first of `choices` that has any. */
export function nearest(origin: string, ...choices: readonly (readonly string[])[]): string | undefined {
  const cellIds = choices.find(({ length }) => length > 0) ?? [];
  if (!isValidCell(origin)) return cellIds[0];
  const from = cellToLatLng(origin);
  let [found, least] = [cellIds[0], Number.POSITIVE_INFINITY];
  for (const cellId of cellIds) {
    const distance = greatCircleDistance(from, cellToLatLng(cellId), UNITS.m);
    if (distance < least) [found, least] = [cellId, distance];
  }
  return found;
}
