import type { Twist } from "@orrery/protocol/territory/v1/play";
import { cellToParent, getResolution } from "h3-js";
import { TWISTS } from "../shared/index.ts";
import type { Board } from "./board.ts";

/** Regions take the twists in turn. Outside any region, each of H3's patches of seven cells has one. */
export function twistOn(board: Board, cellId: string): Twist {
  const region = board.site(cellId)?.region;
  const turn = region ? board.chart.regions.indexOf(region) : patchNumber(cellId);
  return TWISTS[turn % TWISTS.length] as Twist;
}

function patchNumber(cellId: string): number {
  const patch = cellToParent(cellId, Math.max(0, getResolution(cellId) - 1));
  // A prime, since the index's low bits are the same in every cell.
  return Number(BigInt(`0x${patch}`) % 1009n);
}
