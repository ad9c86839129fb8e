import type { CheckInPoint } from "@orrery/protocol/territory/v1/check_in";
import { CheckInServiceDefinition } from "@orrery/protocol/territory/v1/check_in_service";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import { isRefusal } from "@orrery/sdk";
import { useEffect } from "preact/hooks";
import { orrery, playSound, toast } from "#kit";
import { hintOf } from "../../src/shared/check-in.ts";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { retryHeld } from "../offline/sender.ts";
import { arrivalsIn, noteArrival } from "./arrivals.ts";
import { t } from "./messages.ts";

const RETRY_MS = 3000;

export function pointWithCode(points: readonly CheckInPoint[], code: string): CheckInPoint | undefined {
  const hint = hintOf(code);
  return points.find(({ codeHint }) => codeHint === hint);
}

/** Those that the player has yet to pass. One passed on this device counts at once if the play will be here too. */
export function checkInsAhead(chart: Chart, journey: GetJourneyResponse, playsOnDevice: boolean): CheckInPoint[] {
  if (chart.checkIns.length === 0) return [];
  const arrivals = arrivalsIn(journey.world?.worldId ?? "");
  const completed = journey.cells.filter(({ state }) => state !== CellState.AVAILABLE).map(({ cellId }) => cellId);
  // A journey that the device kept from an earlier release has no such list.
  const passed = new Set([...completed, ...(journey.checkedInCellIds ?? [])]);
  return chart.checkIns.filter(({ cellId }) => {
    const arrival = arrivals[cellId];
    return !passed.has(cellId) && !(arrival && (arrival.isSent || playsOnDevice));
  });
}

/** `code` is empty when the device found itself at the spot. */
export function arrive(worldId: string, chart: Chart, cellId: string, code: string): void {
  noteArrival(worldId, cellId, { code });
  playSound("chime");
  toast(t.done(cellNameIn(chart, cellId)), "good");
}

/** Tells the server of this device's arrivals, whenever it is within reach. */
export function useSentArrivals(worldId: string, isAway: boolean): void {
  const [cellId, arrival] = Object.entries(arrivalsIn(worldId)).find(([, each]) => each && !each.isSent) ?? [];
  useEffect(() => {
    if (isAway || !cellId || !arrival) return undefined;
    let [isWanted, retry] = [true, 0];
    const send = (): void =>
      void orrery.call(CheckInServiceDefinition, "checkInAtCell", { worldId, cellId, proof: arrival }).then(
        () => {
          noteArrival(worldId, cellId, { ...arrival, isSent: true });
          retryHeld(worldId);
        },
        (error) => {
          if (isRefusal(error, "wrong_code") || isRefusal(error, "cell_not_found")) {
            noteArrival(worldId, cellId, undefined);
            toast(t.refused, "bad");
          } else if (isWanted) retry = window.setTimeout(send, RETRY_MS);
        },
      );
    send();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [worldId, cellId, arrival?.code, isAway]);
}
