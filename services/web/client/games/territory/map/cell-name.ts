import { terrainNames } from "../names.ts";
import type { ChartCell } from "./chart.ts";

export function cellName({ placeName, terrain, number }: ChartCell): string {
  return placeName ?? `${terrainNames[terrain]} ${number}`;
}
