import { map as createMap, divIcon, type LatLng, type Map as LeafletMap, latLngBounds, marker, point } from "leaflet";
import "leaflet/dist/leaflet.css";
import { profile, reducedMotion } from "#kit";
import { CanvasLayer, radiusAt, zoomFor } from "./canvas-layer.ts";
import type { Chart, ChartCell } from "./chart.ts";
import type { States } from "./frame.ts";
import type { Marks } from "./marks.ts";
import { addStreetMap } from "./street-map.ts";

// Radii of a cell on screen.
const LEAST_TAPPABLE_PX = 26;
const COMFORTABLE_PX = 46;
const OPENING_AT_MOST_PX = 80;
const LARGEST_PX = 140;
const MARGIN = point(16, 16);
const GLIDE_S = 0.35;

/** How each map was left, so that the player returns from a challenge to the same spot and sees what changed. */
const lastSeen = new WeakMap<Chart, { playerId?: string; centre: LatLng; zoom: number; states: States }>();

/** Leaflet's camera and gestures over our own painting. No tile is fetched unless the world has a street map. */
export class WorldMap {
  readonly #map: LeafletMap;
  readonly #chart: Chart;
  readonly #layer: CanvasLayer;
  readonly #playerId = profile.value?.playerId;
  readonly #beacon = marker([0, 0], {
    icon: divIcon({ className: "territory-beacon", iconSize: [120, 120] }),
    interactive: false,
    keyboard: false,
  });
  readonly #removeStreets: (() => void) | undefined;
  /** The panels beside the map grow and shrink with what they say. */
  readonly #resizes = new ResizeObserver(() => this.#map.invalidateSize());
  #states: States;

  constructor(element: HTMLElement, chart: Chart, states: States, start: ChartCell, onTap: (cell: ChartCell) => void) {
    this.#chart = chart;
    this.#states = states;
    const map = createMap(element, {
      attributionControl: false,
      zoomControl: false,
      keyboard: false,
      trackResize: false,
      doubleClickZoom: false,
      // The canvas is painted afresh at each step of a zoom, rather than stretched.
      zoomAnimation: false,
      zoomSnap: 0,
      wheelDebounceTime: 16,
      wheelPxPerZoomLevel: 120,
      inertia: !reducedMotion.value,
    });
    this.#map = map;

    const seen = lastSeen.get(chart)?.playerId === this.#playerId ? lastSeen.get(chart) : undefined;
    this.#showWholeWorld(false);
    map.setMinZoom(map.getZoom() - 0.75).setMaxZoom(zoomFor(chart, LARGEST_PX));
    if (seen) map.setView(seen.centre, seen.zoom, { animate: false });
    else if (!this.#isTappable()) map.setView(start.latLng, zoomFor(chart, COMFORTABLE_PX), { animate: false });
    this.#layer = new CanvasLayer(map, chart, seen?.states ?? states);
    this.#removeStreets = chart.hasStreetMap ? addStreetMap(map, () => this.#layer.showStreets()) : undefined;

    this.#resizes.observe(element);
    map.on("click", ({ latlng }) => {
      const cell = chart.cellAt(latlng.lat, latlng.lng);
      if (cell && this.#isTappable()) onTap(cell);
      else if (cell) this.#glide(cell.latLng, zoomFor(chart, COMFORTABLE_PX));
    });
    map.on("mousemove", ({ latlng }) => {
      const cell = chart.cellAt(latlng.lat, latlng.lng);
      const open = cell && this.#states.has(cell.cellId) ? cell : undefined;
      element.style.cursor = open ? "pointer" : "";
      this.#layer.mark(open);
    });
    map.on("mouseout", () => this.#layer.mark(undefined));
    map.on("dragend", () => map.once("moveend", () => this.#keepWorldInView()));
  }

  show(states: States, marks: Marks): void {
    this.#states = states;
    this.#layer.show(states, marks);
  }

  /** Pulses around a cell, to show where to begin or where a treasure waits. */
  beckon(cell: ChartCell | undefined): void {
    if (cell) this.#beacon.setLatLng(cell.latLng).addTo(this.#map);
    else this.#beacon.remove();
  }

  /** Rings a cell, and brings it and its neighbours into view. */
  pointAt(cell: ChartCell | undefined): void {
    this.#layer.mark(cell);
    if (!cell) return;
    const zoom = this.#isTappable() ? this.#map.getZoom() : zoomFor(this.#chart, COMFORTABLE_PX);
    const margin = radiusAt(this.#chart, zoom) * 2;
    const { x, y } = this.#map.latLngToContainerPoint(cell.latLng);
    const size = this.#map.getSize();
    const isClear = x > margin && y > margin && x < size.x - margin && y < size.y - margin;
    if (!isClear || zoom !== this.#map.getZoom()) this.#glide(cell.latLng, zoom);
  }

  zoomBy(steps: number): void {
    const zoom = Math.min(this.#map.getMaxZoom(), Math.max(this.#map.getMinZoom(), this.#map.getZoom() + steps));
    this.#glide(this.#map.getCenter(), zoom);
  }

  showWholeWorld(): void {
    this.#showWholeWorld(!reducedMotion.value);
  }

  remove(): void {
    const [centre, zoom] = [this.#map.getCenter(), this.#map.getZoom()];
    lastSeen.set(this.#chart, { playerId: this.#playerId, centre, zoom, states: this.#states });
    this.#removeStreets?.();
    this.#resizes.disconnect();
    this.#layer.remove();
    this.#map.remove();
  }

  #showWholeWorld(animate: boolean): void {
    const { south, west, north, east } = this.#chart.bounds;
    const options = { padding: MARGIN, maxZoom: zoomFor(this.#chart, OPENING_AT_MOST_PX), animate, duration: GLIDE_S };
    this.#map[animate ? "flyToBounds" : "fitBounds"](latLngBounds([south, west], [north, east]), options);
  }

  #keepWorldInView(): void {
    const { south, west, north, east } = this.#chart.bounds;
    const { lat, lng } = this.#map.getCenter();
    const inside: [number, number] = [Math.min(north, Math.max(south, lat)), Math.min(east, Math.max(west, lng))];
    if (inside[0] !== lat || inside[1] !== lng) this.#glide(inside, this.#map.getZoom());
  }

  #isTappable(): boolean {
    return radiusAt(this.#chart, this.#map.getZoom()) >= LEAST_TAPPABLE_PX;
  }

  #glide(centre: LatLng | [number, number], zoom: number): void {
    this.#map.flyTo(centre, zoom, { animate: !reducedMotion.value, duration: GLIDE_S });
  }
}
