import { DomUtil, type Map as LeafletMap } from "leaflet";
import { reducedMotion } from "#kit";
import type { Chart, ChartCell } from "./chart.ts";
import type { Frame, States } from "./frame.ts";
import type { Marks } from "./marks.ts";
import { paintCells, paintCursor } from "./paint-cells.ts";
import { paintLabels } from "./paint-labels.ts";
import { paintCrossings, paintLand } from "./paint-land.ts";
import { paintMarks } from "./paint-marks.ts";
import { paintRoute } from "./paint-route.ts";
import { Sprites } from "./sprites.ts";

const TILE_PX = 256;
/** A third pixel is not worth painting twice as many. */
const MAX_PIXEL_RATIO = 2;
const FIRST_TURN_MS = 300;
const BETWEEN_TURNS_MS = 130;
const TURN_MS = 650;
const MAX_TURNS = 12;
/** A slow frame delays an animation rather than skip it. */
const LONGEST_STEP_MS = 80;

export function radiusAt(chart: Chart, zoom: number): number {
  return chart.unit * TILE_PX * 2 ** zoom;
}

export function zoomFor(chart: Chart, radius: number): number {
  return Math.log2(radius / (chart.unit * TILE_PX));
}

/** The whole world on one canvas the size of the screen, painted only when something has changed. */
export class CanvasLayer {
  readonly #map: LeafletMap;
  readonly #chart: Chart;
  readonly #canvas = document.createElement("canvas");
  readonly #sprites = new Sprites(() => this.#invalidate());
  #states: States;
  #before: States;
  #marks: Marks = { byCell: new Map(), games: new Map(), patches: [] };
  #isOverStreets = false;
  /** When each cell that changed begins to turn. */
  #turnsAtMs = new Map<string, number>();
  #clockMs = 0;
  #paintedAtMs = 0;
  #marked: ChartCell | undefined;
  #request: number | undefined;
  #isRemoved = false;

  constructor(map: LeafletMap, chart: Chart, states: States) {
    this.#map = map;
    this.#chart = chart;
    this.#states = this.#before = states;
    map.getPanes().overlayPane.append(this.#canvas);
    map.on("move zoom resize viewreset", () => this.#invalidate());
    void document.fonts.ready.then(() => this.#invalidate());
    this.#invalidate();
  }

  /** Cells that changed turn over one after another: the one that was played, then those that it opened. */
  show(states: States, marks: Marks): void {
    this.#marks = marks;
    const changed = [...states.keys()].filter((cellId) => states.get(cellId) !== this.#states.get(cellId));
    if (changed.length > 0 && !reducedMotion.value) {
      const startMs = this.#clockMs + FIRST_TURN_MS;
      const order = changed.sort((one, other) => Number(this.#states.has(other)) - Number(this.#states.has(one)));
      this.#turnsAtMs = new Map(order.map((id, at) => [id, startMs + Math.min(at, MAX_TURNS) * BETWEEN_TURNS_MS]));
      this.#before = this.#states;
    }
    this.#states = states;
    this.#invalidate();
  }

  /** Rings the cell under the pointer or the keyboard's cursor. */
  mark(cell: ChartCell | undefined): void {
    if (cell !== this.#marked) this.#invalidate();
    this.#marked = cell;
  }

  showStreets(): void {
    this.#isOverStreets = true;
    this.#invalidate();
  }

  remove(): void {
    this.#isRemoved = true;
  }

  #invalidate(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      if (!this.#isRemoved) this.#paint();
    });
  }

  #paint(): void {
    const frame = this.#beginFrame();
    this.#clockMs += Math.min(LONGEST_STEP_MS, performance.now() - this.#paintedAtMs);
    this.#paintedAtMs = performance.now();
    const nowMs = this.#clockMs;
    paintLand(frame);
    paintCrossings(frame);
    paintCells(frame, this.#before, ({ cellId }) => (nowMs - (this.#turnsAtMs.get(cellId) ?? -TURN_MS)) / TURN_MS);
    paintRoute(frame);
    paintMarks(frame);
    if (this.#marked) paintCursor(frame, this.#marked);
    paintLabels(frame);
    if ([...this.#turnsAtMs.values()].some((atMs) => nowMs < atMs + TURN_MS)) this.#invalidate();
  }

  #beginFrame(): Frame {
    const [map, chart, canvas] = [this.#map, this.#chart, this.#canvas];
    const { x: width, y: height } = map.getSize();
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    DomUtil.setPosition(canvas, map.containerPointToLayerPoint([0, 0]));

    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = "round";
    const origin = map.latLngToContainerPoint(chart.origin);
    const radius = radiusAt(chart, map.getZoom());
    const scene = { states: this.#states, marks: this.#marks, isOverStreets: this.#isOverStreets };
    return { pen, chart, width, height, origin, radius, sprites: this.#sprites, ...scene };
  }
}
