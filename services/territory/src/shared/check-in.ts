import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { type CheckIn, CheckInKind, type Spot } from "@orrery/protocol/territory/v1/check_in";
import { cellToBoundary, cellToLatLng, greatCircleDistance, UNITS } from "h3-js";

/** Without the letters and digits that look alike. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 8;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export interface Target {
  readonly spot: Spot;
  readonly radiusMetres: number;
}

export const asksCheckIn = (checkIn: CheckIn | undefined): checkIn is CheckIn =>
  checkIn !== undefined && checkIn.kind !== CheckInKind.UNSPECIFIED;

/** The code in what was typed, in any case and spacing, or at the end of a scanned link. */
export function codeIn(text: string): string | undefined {
  const last = text.slice(text.lastIndexOf("/") + 1);
  const code = last
    .normalize("NFKC")
    .replace(/[\s\p{Pd}.]/gu, "")
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}

export const printedCode = (code: string): string => `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;

/**
 * All that a phone is told of a code. A whole hash of so short a code could be reversed by trying them all, and so could
 * several short ones with different salts. This one is too short to single a code out, and is the same everywhere.
 */
export function hintOf(code: string): number {
  const [high = 0, low = 0] = sha256(utf8ToBytes(code));
  return high * 256 + low;
}

/** A code that a phone can tell from all those with these `hints`, to which its own is added. `draw` gives 32 random bits. */
export function drawCode(hints: Set<number>, draw: () => number): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[draw() % CODE_ALPHABET.length]).join("");
    if (hints.has(hintOf(code))) continue;
    hints.add(hintOf(code));
    return code;
  }
}

export function metresBetween(one: Spot, other: Spot): number {
  return greatCircleDistance([one.lat, one.lng], [other.lat, other.lng], UNITS.m);
}

/** Where a player must stand. `places` are the chart's named points. */
export function targetOf(
  cellId: string,
  { spot, radiusMetres }: CheckIn,
  places: readonly (Spot & { readonly cellId: string })[],
): Target {
  const [lat, lng] = cellToLatLng(cellId);
  const middle = { lat, lng };
  if (radiusMetres === 0) {
    const reaches = cellToBoundary(cellId).map(([lat, lng]) => metresBetween(middle, { lat, lng }));
    return { spot: middle, radiusMetres: Math.ceil(Math.max(...reaches)) };
  }
  const chosen = spot ?? places.find((place) => place.cellId === cellId) ?? middle;
  return { spot: { lat: chosen.lat, lng: chosen.lng }, radiusMetres };
}
