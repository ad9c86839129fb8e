import { UnusableFile } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import type { Position, Ring } from "./geometry.ts";
import { say } from "./outline-phrases.ts";

/** Web maps go on counting past 180 when they are dragged round the Earth. */
const MAX_LONGITUDE = 540;
const DECIMAL = /^\s*-?\d+(\.\d+)?\s*$/;

function asNumber(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && DECIMAL.test(value)) ? Number(value) : Number.NaN;
}

/** Drops any altitude. */
export function readPosition(value: unknown): Position | undefined {
  if (!Array.isArray(value)) return undefined;
  const position: Position = [asNumber(value[0]), asNumber(value[1])];
  return position.every(Number.isFinite) ? position : undefined;
}

export function samePosition(one: Position | undefined, other: Position | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function readLine(value: unknown): Position[] | undefined {
  const positions = Array.isArray(value) ? value.map(readPosition) : [undefined];
  return positions.every((position) => position !== undefined) ? positions : undefined;
}

/** Closed or not, with or without repeated positions. */
export function asRing(line: readonly Position[]): Ring {
  return line.filter((position, index) => !samePosition(position, line[(index + 1) % line.length]));
}

export function isOnEarth([lng, lat]: Position): boolean {
  return Math.abs(lng) <= MAX_LONGITUDE && Math.abs(lat) <= 90;
}

/** `crs` is the coordinate system that the file names, if it names one. */
export function checkDegrees(ring: Ring, where: Phrase, crs: string | undefined): void {
  const stray = ring.find((position) => !isOnEarth(position));
  if (!stray) return;
  const found = say.position(where, stray.join(", "));
  if (ring.every(([lng, lat]) => Math.abs(lng) <= 90 && Math.abs(lat) <= 180))
    throw new UnusableFile(say.swapped(found));
  if (ring.filter(isOnEarth).length > ring.length / 2) throw new UnusableFile(say.stray(found));
  throw new UnusableFile(say.projected(crs ? ` (${crs})` : "", found));
}
