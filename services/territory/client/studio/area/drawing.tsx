import { divIcon, type Map as LeafletMap, layerGroup, marker, polygon } from "leaflet";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Problem, words } from "#kit";
import type { Scene } from "../map/cell-layers.ts";
import { EditorMap } from "../map/editor-map.tsx";
import type { Spot } from "../map/spot.ts";
import type { Draft } from "../use-draft.ts";
import { t } from "./messages.ts";
import { TownSearch } from "./town-search.tsx";

const TOWN_ZOOM = 14;
const FEWEST_CORNERS = 3;
const NOTHING: Scene = { looks: new Map() };

function show(map: LeafletMap, spots: readonly Spot[]): void {
  const maxZoom = spots.length > 1 ? TOWN_ZOOM + 3 : TOWN_ZOOM;
  if (spots.length > 0) map.fitBounds([...spots], { padding: [48, 48], maxZoom, animate: false });
}

interface CornersProps {
  /** Where the map opens, if not on the corners. */
  readonly sought: readonly Spot[] | undefined;
  readonly corners: readonly Spot[];
  onChange(corners: readonly Spot[]): void;
}

function Corners({ map, sought, corners, onChange }: CornersProps & { readonly map: LeafletMap }): null {
  useEffect(() => show(map, sought ?? corners), []);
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
  onUse(outline: File): void;
  onCancel(): void;
}

export function Drawing(props: DrawingProps): JSX.Element {
  const { draft, sought, corners, pending, problem, onChange, onFinish, onUse, onCancel } = props;
  const camera = useRef<LeafletMap | undefined>(undefined);
  const [isLost, setLost] = useState(false);

  function goTo(spots: readonly Spot[]): void {
    setLost(false);
    if (camera.current) show(camera.current, spots);
  }
  function locate(): void {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => goTo([[coords.latitude, coords.longitude]]),
      () => setLost(true),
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
          return <Corners map={map} sought={sought} corners={corners} onChange={onChange} />;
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
        <TownSearch worldId={draft.worldId} onShow={goTo} onUse={onUse} />
        <Problem>{isLost ? t.noPosition : problem}</Problem>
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
