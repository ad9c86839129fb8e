import { divIcon, type Map as LeafletMap, layerGroup, marker, polygon } from "leaflet";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Field, Form, Problem, words } from "#kit";
import type { Scene } from "../map/cell-layers.ts";
import { EditorMap } from "../map/editor-map.tsx";
import { type Spot, spotIn } from "../map/spot.ts";
import type { Draft } from "../use-draft.ts";
import { t } from "./messages.ts";

const TOWN_ZOOM = 14;
const FEWEST_CORNERS = 3;
const NOTHING: Scene = { looks: new Map() };

interface CornersProps {
  readonly corners: readonly Spot[];
  onChange(corners: readonly Spot[]): void;
}

function Corners({ map, corners, onChange }: CornersProps & { readonly map: LeafletMap }): null {
  useEffect(() => {
    if (corners.length > 0) map.fitBounds([...corners], { padding: [48, 48], maxZoom: TOWN_ZOOM + 3, animate: false });
  }, []);
  useLayoutEffect(() => {
    if (corners.length === 0) return undefined;
    const area = polygon([...corners], { color: "#e6bd62", weight: 3, fillOpacity: 0.25, interactive: false });
    const handles = corners.map((corner, at) => {
      const icon = divIcon({ className: "studio-corner", iconSize: [22, 22] });
      const handle = marker(corner, { icon, draggable: true, keyboard: false });
      const moved = (): Spot[] =>
        corners.map((each, other) => (other === at ? [handle.getLatLng().lat, handle.getLatLng().lng] : each));
      return handle.on("drag", () => area.setLatLngs(moved())).on("dragend", () => onChange(moved()));
    });
    const group = layerGroup([area, ...handles]).addTo(map);
    return () => void group.remove();
  }, [corners]);
  return null;
}

interface DrawingProps extends CornersProps {
  readonly draft: Draft;
  readonly pending: boolean;
  readonly problem: string | undefined;
  onFinish(): void;
  onCancel(): void;
}

export function Drawing({ draft, corners, pending, problem, onChange, onFinish, onCancel }: DrawingProps): JSX.Element {
  const camera = useRef<LeafletMap | undefined>(undefined);
  const [lost, setLost] = useState<string | undefined>(undefined);

  function goTo(spot: Spot | undefined, otherwise = t.noSpot): void {
    setLost(spot ? undefined : otherwise);
    if (spot) camera.current?.setView(spot, TOWN_ZOOM, { animate: false });
  }
  function locate(): void {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => goTo([coords.latitude, coords.longitude]),
      () => goTo(undefined, t.noPosition),
    );
  }

  return (
    <div class="studio-split">
      <EditorMap
        draft={draft}
        scene={NOTHING}
        prompt={t.drawPrompt}
        onPick={(_, { lat, lng }) => onChange([...corners, [lat, lng]])}
      >
        {(map) => {
          camera.current = map;
          return <Corners map={map} corners={corners} onChange={onChange} />;
        }}
      </EditorMap>
      <section class="panel stack">
        <h2>{t.drawTitle}</h2>
        <p class="muted">{t.drawAbout}</p>
        {isSecureContext && (
          <Button icon="target" onClick={locate}>
            {t.locate}
          </Button>
        )}
        <Form onSubmit={(text) => goTo(spotIn(text("place")))}>
          <Field label={t.goTo} hint={t.goToHint} name="place" autocomplete="off">
            <Button type="submit">{t.go}</Button>
          </Field>
        </Form>
        <Problem>{lost ?? problem}</Problem>
        <p class="row spread">
          <span role="status">{t.corners(corners.length)}</span>
          <Button size="small" disabled={corners.length === 0} onClick={() => onChange(corners.slice(0, -1))}>
            {t.undo}
          </Button>
        </p>
        <div class="studio-pair">
          <Button onClick={onCancel}>{words.cancel}</Button>
          <Button kind="primary" disabled={corners.length < FEWEST_CORNERS} pending={pending} onClick={onFinish}>
            {t.finish}
          </Button>
        </div>
      </section>
    </div>
  );
}
