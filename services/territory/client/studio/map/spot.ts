export type Spot = [lat: number, lng: number];

const DEGREES = String.raw`(-?\d{1,3}(?:\.\d+)?)`;
/** An OpenStreetMap link, then a pair of numbers, which is also what most other maps' links hold. */
const FORMS = [
  new RegExp(String.raw`map=[\d.]+/${DEGREES}/${DEGREES}`),
  new RegExp(String.raw`(?:^|[@=:(])${DEGREES}(?:\s*,\s*|\s+|%2C)${DEGREES}(?:$|[,)&?/])`, "i"),
];

/** The place in a pasted link, or in "latitude, longitude". */
export function spotIn(typed: string): Spot | undefined {
  const found = FORMS.map((form) => form.exec(typed.trim())).find(Boolean);
  const spot: Spot = [Number(found?.[1]), Number(found?.[2])];
  return Math.abs(spot[0]) <= 90 && Math.abs(spot[1]) <= 180 ? spot : undefined;
}

export function outlineOf(corners: readonly Spot[]): string {
  // A map that has been dragged round the globe gives longitudes that are whole turns out.
  const turns = 360 * Math.round((corners[0]?.[1] ?? 0) / 360);
  const ring = [...corners, ...corners.slice(0, 1)].map(([lat, lng]) => [lng - turns, lat]);
  return JSON.stringify({ type: "Polygon", coordinates: [ring] });
}
