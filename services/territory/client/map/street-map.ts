import { Control, type Map as LeafletMap, type TileLayer, tileLayer } from "leaflet";
import { defineMessages, serverAddress } from "#kit";
import "./street-map.css";

/** What the server says at `/tiles.json`. An empty `url` means that the operator has turned street maps off. */
interface TileSource {
  readonly url: string;
  readonly attribution: string;
  readonly attributionUrl: string;
  readonly maxZoom: number;
}

/** Past the server's last level its tiles are stretched, as far as any map zooms. */
const DEEPEST_ZOOM = 30;
/** A server that has sent nothing for this long has failed, though the browser goes on waiting. */
const PATIENCE_MS = 15_000;

const t = defineMessages({
  en: { failed: "The street map did not load. Everything else works without it." },
  fr: { failed: "Le plan des rues ne s’est pas chargé. Tout le reste fonctionne sans lui." },
});

/**
 * Lays streets under a map, with their credit, until the function that it returns is called. `onShown` is called when
 * the first tile arrives, which may be never. As OpenStreetMap's usage policy asks, only tiles in view are fetched, once
 * the camera rests, with a referrer, and only the browser's own cache keeps them.
 */
export function addStreetMap(map: LeafletMap, onShown?: () => void): () => void {
  let isWanted = true;
  let added: readonly (TileLayer | Control)[] = [];
  void findSource().then((source) => {
    if (!isWanted || !source?.url) return;
    const tiles = tileLayer(source.url, {
      className: "street-map",
      maxNativeZoom: source.maxZoom,
      maxZoom: DEEPEST_ZOOM,
      referrerPolicy: "strict-origin-when-cross-origin",
      updateWhenIdle: true,
      updateWhenZooming: false,
    }).once("tileload", () => onShown?.());
    added = [failureOf(tiles).addTo(map), tiles.addTo(map), creditOf(source).addTo(map)];
  });
  return () => {
    isWanted = false;
    for (const each of added) each.remove();
  };
}

function findSource(): Promise<TileSource | undefined> {
  return fetch(serverAddress("tiles.json"))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

/** Says so when none of the tiles last asked for has come, and no longer once one does. */
function failureOf(tiles: TileLayer): Control {
  const notice = Object.assign(document.createElement("p"), { className: "street-map-failure" });
  notice.setAttribute("role", "status");
  let [hasAny, timer] = [false, 0];
  const settle = (): void => {
    clearTimeout(timer);
    notice.textContent = hasAny ? "" : t.failed;
  };
  tiles.on("loading", () => {
    hasAny = false;
    clearTimeout(timer);
    timer = window.setTimeout(settle, PATIENCE_MS);
  });
  tiles.on("tileload", () => {
    hasAny = true;
    settle();
  });
  tiles.on("load remove", settle);
  return Object.assign(new Control({ position: "topleft" }), { onAdd: () => notice });
}

/** Leaflet's own credit would take the text for markup. */
function creditOf({ attribution, attributionUrl }: TileSource): Control {
  const link = Object.assign(document.createElement("a"), { className: "street-map-credit", textContent: attribution });
  if (attributionUrl) Object.assign(link, { href: attributionUrl, target: "_blank", rel: "noopener" });
  link.addEventListener("click", (event) => event.stopPropagation());
  link.addEventListener("keydown", (event) => event.stopPropagation());
  return Object.assign(new Control({ position: "bottomright" }), { onAdd: () => link });
}
