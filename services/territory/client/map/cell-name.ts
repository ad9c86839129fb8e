import { Terrain } from "@orrery/protocol/territory/v1/map";
import { terrainNames } from "../names.ts";
import type { Chart, ChartCell } from "./chart.ts";

export function cellName({ placeName, terrain, number }: ChartCell): string {
  return placeName ?? `${terrainNames[terrain]} ${number}`;
}

export function cellNameIn(chart: Chart, cellId: string): string {
  const cell = chart.cellsById.get(cellId);
  return cell ? cellName(cell) : terrainNames[Terrain.UNSPECIFIED];
}
