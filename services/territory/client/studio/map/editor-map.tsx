import {
  map as createMap,
  type LatLng,
  type Map as LeafletMap,
  type LeafletMouseEvent,
  latLngBounds,
  layerGroup,
} from "leaflet";
import "leaflet/dist/leaflet.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, defineMessages, reducedMotion } from "#kit";
import { addStreetMap } from "../../map/street-map.ts";
import type { Draft, DraftMap } from "../use-draft.ts";
import { cellLayers, type Scene } from "./cell-layers.ts";
import "./editor-map.css";

const t = defineMessages({
  en: {
    map: "Map. The arrow keys move it, and Enter picks the spot in the middle.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    whole: "Show the whole area",
  },
  fr: {
    map: "Carte. Les flèches la déplacent, et Entrée choisit le point du milieu.",
    zoomIn: "Zoom avant",
    zoomOut: "Zoom arrière",
    whole: "Voir toute la zone",
  },
});

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 16;

interface Props {
  readonly draft: Draft;
  readonly scene: Scene;
  /** What a tap will do. */
  readonly prompt?: string | undefined;
  /** `cellId` is unset for a spot outside the world. */
  onPick?(cellId: string | undefined, spot: LatLng): void;
  children?(map: LeafletMap): ComponentChildren;
}

function showWhole(map: LeafletMap | undefined, shown: DraftMap | undefined): void {
  if (!shown) return;
  const { south, west, north, east } = shown.chart.bounds;
  map?.fitBounds(latLngBounds([south, west], [north, east]), { padding: [28, 28], animate: false });
}

function openMap(element: HTMLElement, onPick: (spot: LatLng) => void): LeafletMap {
  const map = createMap(element, {
    attributionControl: false,
    zoomControl: false,
    doubleClickZoom: false,
    zoomAnimation: false,
    fadeAnimation: false,
    inertia: !reducedMotion.value,
    keyboardPanDelta: 24,
    zoomSnap: 0.25,
    minZoom: 1,
    maxZoom: 26,
    center: [30, 0],
    zoom: 2,
  });
  let last: LeafletMouseEvent | undefined;
  map.on("click", (tap) => {
    // The second of two taps on one spot would add a corner, or undo the first.
    const isSoon = tap.originalEvent.timeStamp - (last?.originalEvent.timeStamp ?? -DOUBLE_TAP_MS) < DOUBLE_TAP_MS;
    if (isSoon && last && last.containerPoint.distanceTo(tap.containerPoint) < DOUBLE_TAP_PIXELS) return;
    last = tap;
    onPick(tap.latlng);
  });
  return map.on("keydown", ({ originalEvent: { key, target } }) => {
    if (key === "Enter" && target === element) onPick(map.getCenter());
  });
}

export function EditorMap({ draft, scene, prompt, onPick, children }: Props): JSX.Element {
  const shown = draft.map;
  const element = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<LeafletMap | undefined>(undefined);
  const pick = useRef((_: LatLng) => {});
  pick.current = (spot) => onPick?.(shown?.chart.cellAt(spot.lat, spot.lng)?.cellId, spot);

  useLayoutEffect(() => {
    const opened = openMap(element.current as HTMLElement, (spot) => pick.current(spot));
    setMap(opened);
    return () => void opened.remove();
  }, []);
  useLayoutEffect(() => showWhole(map, shown), [map, shown]);
  useEffect(() => (map && draft.plan.streetMap ? addStreetMap(map) : undefined), [map, draft.plan.streetMap]);

  useLayoutEffect(() => {
    if (!map || !shown) return undefined;
    const group = layerGroup().addTo(map);
    const paint = (): void => {
      group.clearLayers();
      for (const layer of cellLayers(map, shown, scene)) group.addLayer(layer);
    };
    map.on("moveend", paint);
    paint();
    return () => {
      map.off("moveend", paint);
      group.remove();
    };
  }, [map, shown, scene]);

  useEffect(() => {
    const cell = shown?.chart.cellsById.get(scene.selectedId ?? "");
    if (cell && !map?.getBounds().contains(cell.latLng)) map?.panTo(cell.latLng, { animate: false });
  }, [scene.selectedId]);
  useEffect(() => {
    if (prompt) element.current?.scrollIntoView({ block: "nearest" });
  }, [prompt]);

  return (
    <div class="studio-map" data-picks={onPick !== undefined}>
      <div ref={element} role="application" aria-label={t.map} data-scrolls />
      <p class="studio-map-prompt" role="status">
        {prompt}
      </p>
      <div class="studio-map-buttons">
        <Button icon="plus" label={t.zoomIn} onClick={() => map?.zoomIn()} />
        <Button icon="minus" label={t.zoomOut} onClick={() => map?.zoomOut()} />
        {shown && <Button icon="expand" label={t.whole} onClick={() => showWhole(map, shown)} />}
      </div>
      {map && children?.(map)}
    </div>
  );
}
