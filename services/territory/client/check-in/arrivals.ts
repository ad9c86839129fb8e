import type { CheckInProof } from "@orrery/protocol/territory/v1/check_in";
import { storedByWorld } from "../stored-by-world.ts";

/** That the player reached a cell, as this device saw it. It holds no position. */
export interface Arrival extends CheckInProof {
  readonly isSent?: boolean;
}

const arrivals = storedByWorld<Readonly<Record<string, Arrival | undefined>>>("arrivals");

export function arrivalsIn(worldId: string): Readonly<Record<string, Arrival | undefined>> {
  return arrivals.get(worldId) ?? {};
}

/** Without an `arrival`, it is forgotten. */
export function noteArrival(worldId: string, cellId: string, arrival: Arrival | undefined): void {
  arrivals.set(worldId, { ...arrivalsIn(worldId), [cellId]: arrival });
}

export function proofAt(worldId: string, cellId: string): CheckInProof | undefined {
  const arrival = arrivalsIn(worldId)[cellId];
  return arrival && { code: arrival.code };
}
