import type { JSX } from "preact";
import "./icon.css";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bag: "M5 8h14l1 12H4zM9 11V7a3 3 0 016 0v4",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zM10 22h4",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm9 1.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3.5 2",
  close: "M6 6l12 12M18 6L6 18",
  device: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zm3 15h2",
  download: "M12 4v11m-5-4.5l5 5 5-5M5 20h14",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3a3 3 0 100 6 3 3 0 000-6z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 0 2 1 2.5 1.5 2.5C10 9 10 6 12 3z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4m0 3v.1",
  key: "M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9zm3.3 1.3L20 4m-3.5 3.5L19 10",
  leave: "M10 4H5v16h5m5-12l4 4-4 4m4-4H9",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 017 0v3",
  minus: "M5 12h14",
  muted: "M4 9h4l5-4v14l-5-4H4zm12.5.5l5 5m0-5l-5 5",
  next: "M9 5l7 7-7 7",
  offline: "M3 3l18 18M2 9c1-1 2.5-2 4-2.5M11 5c4-.3 8 1 11 4M6 13c1-1 2.5-1.7 4-2m-.5 5.5c1.5-1 3.5-1 5 0M12 20v.1",
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 4.5c3 1 3 5 0 6m3 4c2 1 3 3 3 5.5",
  play: "M8 5l11 7-11 7z",
  plus: "M5 12h14M12 5v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  sound: "M4 9h4l5-4v14l-5-4H4zm12 0q2 3 0 6m3-9q4 6 0 12",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  target: "M12 6a6 6 0 100 12 6 6 0 000-12zm0-4v6m0 8v6M2 12h6m8 0h6",
  trophy: "M7 4h10v5a5 5 0 01-10 0zm0 2H3.5c0 4 2 5 4 5M17 6h3.5c0 4-2 5-4 5M12 14v6m-4 0h8",
  warning: "M12 4l9.5 16h-19zm0 6v4.5m0 2.7v.1",
};

export type IconName = keyof typeof PATHS;

/** A line drawing the size and colour of the text around it: one of ours, or a `path` on a 24-unit square. */
export function Icon(props: { name: IconName } | { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? PATHS[props.name] : props.path} />
    </svg>
  );
}
