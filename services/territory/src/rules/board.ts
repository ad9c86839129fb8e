import type { Chart, ChartRegion } from "@orrery/protocol/territory/v1/content";
import { gridDisk } from "h3-js";

export interface Site {
  /** Its place among the world's cells, and among its region's. */
  readonly ordinal: number;
  readonly ordinalInRegion: number;
  readonly region: ChartRegion | undefined;
}

/** Each view asks for those of every completed cell, and H3 is slow to work them out. */
const MAX_KEPT_NEIGHBOURHOODS = 5000;

/** A chart, indexed for play. */
export class Board {
  readonly chart: Chart;
  readonly #sites = new Map<string, Site>();
  readonly #crossings = new Map<string, string[]>();
  readonly #neighbours = new Map<string, readonly string[]>();

  constructor(chart: Chart) {
    this.chart = chart;
    const regions = new Map(chart.regions.map((region) => [region.regionId, region]));
    const regionSizes = new Map<string, number>();
    for (const [ordinal, { cellId, regionId }] of chart.cells.entries()) {
      const ordinalInRegion = regionSizes.get(regionId) ?? 0;
      regionSizes.set(regionId, ordinalInRegion + 1);
      this.#sites.set(cellId, { ordinal, ordinalInRegion, region: regions.get(regionId) });
    }
    for (const { fromCellId, toCellId } of chart.crossings) {
      this.#link(fromCellId, toCellId);
      this.#link(toCellId, fromCellId);
    }
  }

  get size(): number {
    return this.#sites.size;
  }

  has(cellId: string): boolean {
    return this.#sites.has(cellId);
  }

  site(cellId: string): Site | undefined {
    return this.#sites.get(cellId);
  }

  /** The cells that touch this one, and those at the far end of its crossings. */
  neighbours(cellId: string): readonly string[] {
    const known = this.#neighbours.get(cellId);
    if (known) return known;
    const touching = gridDisk(cellId, 1).filter((other) => other !== cellId && this.has(other));
    const found = [...new Set([...touching, ...(this.#crossings.get(cellId) ?? [])])];
    // A check of a large chart asks for every cell, which must not crowd out for good those that are played.
    if (this.#neighbours.size === MAX_KEPT_NEIGHBOURHOODS) this.#neighbours.clear();
    this.#neighbours.set(cellId, found);
    return found;
  }

  #link(cellId: string, other: string): void {
    const ends = this.#crossings.get(cellId);
    if (ends) ends.push(other);
    else this.#crossings.set(cellId, [other]);
  }
}

/** Every cell that can be reached from `starts`. */
export function reachable(starts: readonly string[], neighbours: (cellId: string) => readonly string[]): Set<string> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added on the way.
  for (const cellId of reached) for (const other of neighbours(cellId)) reached.add(other);
  return reached;
}
