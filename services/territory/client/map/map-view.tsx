import { CellState } from "@orrery/protocol/territory/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "#kit";
import { t } from "../messages.ts";
import { stateNames } from "../names.ts";
import { cellName } from "./cell-name.ts";
import type { Chart, ChartCell } from "./chart.ts";
import type { States } from "./frame.ts";
import type { Marks } from "./marks.ts";
import { ARROWS, stepTowards } from "./wayfinding.ts";
import { WorldMap } from "./world-map.ts";

const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

interface MapViewProps {
  readonly chart: Chart;
  readonly states: States;
  readonly marks: Marks;
  /** Where the keyboard can go: the open cells, and those that something holds shut. */
  readonly knownCells: readonly ChartCell[];
  /** Where the player is: the camera and the keyboard's cursor start here. */
  readonly start: ChartCell;
  readonly picked: ChartCell | undefined;
  /** A cell to bring into view. */
  readonly sought: ChartCell | undefined;
  readonly beckoning: ChartCell | undefined;
  /** More buttons, after those that zoom. */
  readonly children: ComponentChildren;
  onPick(cell: ChartCell): void;
}

/** The map, for a finger, a mouse or a keyboard. */
export function MapView(props: MapViewProps): JSX.Element {
  const { chart, states, marks, knownCells, start, picked, sought, beckoning, children, onPick } = props;
  const element = useRef<HTMLDivElement>(null);
  const map = useRef<WorldMap | undefined>(undefined);
  const [cursor, setCursor] = useState(start);
  const onTap = useRef(onPick);
  onTap.current = onPick;

  useLayoutEffect(() => {
    const created = new WorldMap(element.current as HTMLElement, chart, states, start, (cell) => onTap.current(cell));
    map.current = created;
    return () => {
      // A closing dialog hands the focus back to the map even as it goes.
      map.current = undefined;
      created.remove();
    };
  }, [chart]);
  useLayoutEffect(() => map.current?.show(states, marks), [chart, states, marks]);
  useLayoutEffect(() => map.current?.beckon(beckoning), [chart, beckoning]);
  useLayoutEffect(() => moveCursor(sought), [sought]);
  useLayoutEffect(() => moveCursor(picked), [picked]);

  function moveCursor(cell: ChartCell | undefined): void {
    if (!cell) return;
    setCursor(cell);
    map.current?.pointAt(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [way, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) moveCursor(stepTowards(cursor, way, knownCells) ?? cursor);
    else if (zoom) map.current?.zoomBy(zoom);
    else if (event.key === "Enter" || event.key === " ") onTap.current(cursor);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        ref={element}
        class="territory-map"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own
        tabIndex={0}
        aria-label={t.map}
        aria-describedby="territory-map-keys"
        onKeyDown={onKeyDown}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && moveCursor(cursor)}
        onBlur={() => map.current?.pointAt(undefined)}
      />
      <div class="territory-cursor">
        <strong role="status">
          <bdi>{cellName(cursor)}</bdi> · {stateNames[states.get(cursor.cellId) ?? CellState.UNSEEN]}
        </strong>
        <p id="territory-map-keys">{t.mapKeys}</p>
      </div>
      <div class="territory-tools">
        <Button icon="plus" label={t.zoomIn} onClick={() => map.current?.zoomBy(1)} />
        <Button icon="minus" label={t.zoomOut} onClick={() => map.current?.zoomBy(-1)} />
        <Button icon="expand" label={t.wholeWorld} onClick={() => map.current?.showWholeWorld()} />
        {children}
      </div>
    </>
  );
}
