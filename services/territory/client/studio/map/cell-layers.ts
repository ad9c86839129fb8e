import type { Ring } from "@orrery/protocol/territory/v1/map";
import { cellToBoundary } from "h3-js";
import { divIcon, type Layer, type Map as LeafletMap, marker, type PathOptions, polygon, polyline } from "leaflet";
import { radiusAt } from "../../map/canvas-layer.ts";
import type { ChartCell } from "../../map/chart.ts";
import type { DraftMap } from "../use-draft.ts";
import type { Spot } from "./spot.ts";

/** What is shown on a cell. */
export interface Look {
  readonly fill?: string;
  readonly pictures?: readonly string[];
  readonly text?: string;
}

export interface Scene {
  readonly looks: ReadonlyMap<string, Look>;
  readonly selectedId?: string | undefined;
}

/** Past this, cells are too small to pick, and only the outline is drawn. */
const MAX_CELLS_DRAWN = 4000;
const MAX_SIGNS = 300;
const SMALLEST_SIGNED_PX = 7;
const PLAIN_FILL = "#3d55b8";

function cornersOf({ cellId, latLng }: ChartCell): Spot[] {
  return cellToBoundary(cellId).map(([lat, lng]) => [lat, lng + 360 * Math.round((latLng[1] - lng) / 360)]);
}

const spotsOf = ({ lngLat }: Ring): Spot[] =>
  lngLat.flatMap((lng, at): Spot[] => (at % 2 ? [] : [[lngLat[at + 1] ?? 0, lng]]));

function shape(rings: Spot[][], style: PathOptions): Layer[] {
  return rings.length > 0 ? [polygon(rings, { fillOpacity: 0.42, ...style, interactive: false })] : [];
}

/** Built from elements, since Leaflet would take a name for markup. */
function sign(cell: ChartCell, { pictures = [], text }: Look, radiusPx: number): Layer {
  const html = Object.assign(document.createElement("div"), { className: "studio-sign", ariaHidden: "true" });
  html.style.setProperty(
    "--size",
    `${Math.max(16, Math.min(36, (radiusPx * 1.7) / Math.max(1.3, pictures.length)))}px`,
  );
  html.append(...pictures.map((src) => Object.assign(document.createElement("img"), { src, alt: "" })));
  if (text) html.append(Object.assign(document.createElement("span"), { textContent: text, dir: "auto" }));
  return marker(cell.latLng, {
    icon: divIcon({ html, className: "", iconSize: [0, 0] }),
    interactive: false,
    keyboard: false,
    // A name hangs below its cell, over the next one's picture.
    zIndexOffset: text ? 1000 : 0,
  });
}

/** Only what is in view, so that the drawing is bounded in any size of world. */
export function cellLayers(map: LeafletMap, { chart, stored }: DraftMap, { looks, selectedId }: Scene): Layer[] {
  const radiusPx = radiusAt(chart, map.getZoom());
  const view = map.getBounds().pad(0.2 + radiusPx / Math.max(1, map.getSize().y));
  const inView = chart.cells.filter(({ latLng }) => view.contains(latLng));
  const isCrowded = inView.length > MAX_CELLS_DRAWN;
  const drawn = isCrowded ? [] : inView;
  const outline = stored.outline.flatMap(({ rings }) => rings.map(spotsOf));
  const byFill = new Map<string, Spot[][]>();
  for (const cell of drawn) {
    const fill = looks.get(cell.cellId)?.fill ?? PLAIN_FILL;
    if (!byFill.get(fill)?.push(cornersOf(cell))) byFill.set(fill, [cornersOf(cell)]);
  }
  const signed = (radiusPx < SMALLEST_SIGNED_PX ? [] : drawn).flatMap((cell) => {
    const look = looks.get(cell.cellId);
    return look?.text || look?.pictures?.length ? [[cell, look] as const] : [];
  });
  const selected = chart.cellsById.get(selectedId ?? "");
  const crossings = chart.crossings.map((ends) => ends.map(({ latLng }) => latLng));
  return [
    ...[...byFill].flatMap(([fillColor, rings]) => shape(rings, { fillColor, color: "#c3cdfa", weight: 1 })),
    ...shape(outline, { color: "#e6bd62", weight: 2, fill: isCrowded, fillColor: PLAIN_FILL }),
    ...(stored.route ? [polyline(stored.route.lines.map(spotsOf), { color: "#ff9d76", interactive: false })] : []),
    ...(crossings.length > 0
      ? [polyline(crossings, { color: "#8cc8ff", weight: 2, dashArray: "2 6", interactive: false })]
      : []),
    ...shape(selected ? [cornersOf(selected)] : [], { color: "#fff2c2", weight: 4, fill: false }),
    ...signed.slice(0, MAX_SIGNS).map(([cell, look]) => sign(cell, look, radiusPx)),
  ];
}
