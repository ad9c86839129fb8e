import { signal } from "@preact/signals";
import { addressOf, pathAt } from "./addresses.ts";
import { holdTaps } from "./tap-guard.ts";

/** What an entry of the browser's history holds. A screen has one, and one more for each layer opened over it. */
interface Entry {
  /** The same in all the entries of one stay on a screen. */
  readonly visit: number;
  readonly depth: number;
  readonly from?: string;
}

export interface Layer {
  onBack(): void;
}

// A link from before the installation had a prefix, or one straight to a gateway, leads to the same screen.
history.replaceState(history.state, "", addressOf(pathNow() + location.search + location.hash));

/** The screen's path, without the prefix that the address bar may show. */
export const path = signal(pathNow());

const layers: Layer[] = [];
let entry = arrive();
let address = location.href;

function pathNow(): string {
  return pathAt(location.pathname) ?? location.pathname.replace(/^\/+/, "/");
}

function arrive(): Entry {
  const found: Entry = { visit: Math.random(), depth: 0, ...history.state };
  history.replaceState(found, "");
  return found;
}

/** The screen whose link led to this one, if it was one of ours. */
export function cameFrom(): string | undefined {
  return entry.from;
}

/** Changes what the address bar says of this screen. */
export function replaceAddress(url: string): void {
  history.replaceState(entry, "", addressOf(url));
  address = location.href;
}

/** Shows another screen. A plain `<a href>` does the same. */
export function navigate(url: string, { replace = false } = {}): void {
  const from = pathNow() + location.search;
  if (!replace && url !== from) {
    entry = { visit: Math.random(), depth: 0, from };
    history.pushState(entry, "", addressOf(url));
  }
  replaceAddress(url);
  showPath();
  scrollTo(0, 0);
}

function showPath(): void {
  if (path.value !== pathNow()) holdTaps();
  path.value = pathNow();
}

/** Until the function that it returns is called, Back goes to this layer and stays on the screen. */
export function openLayer(layer: Layer): () => void {
  layers.push(layer);
  giveEachLayerAnEntry();
  // Its entry stays, since removing one takes a moment, and would race with a link.
  return () => void layers.splice(layers.indexOf(layer), 1);
}

function giveEachLayerAnEntry(): void {
  while (entry.depth < layers.length) {
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, "");
  }
}

addEventListener("popstate", () => {
  const left = entry;
  entry = arrive();
  if (entry.visit !== left.visit) {
    address = location.href;
    showPath();
    return;
  }
  replaceAddress(address);
  if (entry.depth > left.depth) history.forward();
  else if (entry.depth >= layers.length) history.back();
  else {
    layers.at(-1)?.onBack();
    // Once the screen is drawn again: a layer may have stayed, as when it asks before closing.
    setTimeout(giveEachLayerAnEntry);
  }
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || wantsNewTab || event.defaultPrevented || link.origin !== location.origin) return;
  const linked = pathAt(link.pathname);
  if (!linked || link.target || link.hasAttribute("download") || link.hash) return;
  event.preventDefault();
  navigate(linked + link.search);
});
