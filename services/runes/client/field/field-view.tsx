import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, useKeys } from "#kit";
import { UNITS } from "../art/drawing.ts";
import { t } from "../text/arena.ts";
import { useGestures } from "../use-gestures.ts";
import "./field.css";
import { FieldCanvas } from "./field-canvas.tsx";
import type { Scene } from "./painter.ts";
import { useCamera } from "./use-camera.ts";

const ZOOM_STEP = 1.5;
/** From this size of cell, small figures can be read. */
const CLOSE_CELL_PX = 34;

interface FieldViewProps {
  readonly scene: Scene;
  /** The cell to open on, and the one to keep in sight. */
  readonly home: number;
  readonly cursor: number | undefined;
  /** SVG drawn over the field, in the units of the drawings. */
  readonly children: ComponentChildren;
  onPick(cell: number): void;
  onHover(cell: number | undefined): void;
  onEnter(): void;
}

export function FieldView({ scene, home, cursor, children, onPick, onHover, onEnter }: FieldViewProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, scene.field.size, home);
  const gestures = useGestures({
    onDrag: camera.move,
    onHover: (at) => onHover(at && camera.cellUnder(at.x, at.y)),
    onTap({ x, y }) {
      const cell = camera.cellUnder(x, y);
      if (cell !== undefined) onPick(cell);
    },
  });
  useEffect(() => {
    if (camera.width > 0) camera.reveal(cursor ?? home);
  }, [cursor, home]);

  function onKeyDown({ key, repeat }: KeyboardEvent): void {
    if (key === "Enter" && !repeat) onEnter();
  }

  const zoomIn = (): void => camera.zoomOn(cursor ?? home, ZOOM_STEP);
  const zoomOut = (): void => camera.zoomOn(cursor ?? home, 1 / ZOOM_STEP);
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: () => camera.move({ factor: 0 }) });

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { left, top } = (frame.current as HTMLElement).getBoundingClientRect();
    camera.move({
      factor: ZOOM_STEP ** (-Math.sign(event.deltaY) / 3),
      x: event.clientX - left,
      y: event.clientY - top,
    });
  }

  const viewBox = [-camera.left, -camera.top, camera.width, camera.height].map((px) => (px * UNITS) / camera.cell);
  return (
    <div class="runes-field" data-close={camera.cell >= CLOSE_CELL_PX}>
      <div
        ref={frame}
        class="runes-frame"
        role="application"
        aria-label={t.field}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the field takes keys of its own
        tabIndex={0}
        {...gestures}
        onKeyDown={onKeyDown}
        onWheel={onWheel}
      >
        {camera.width > 0 && <FieldCanvas scene={scene} camera={camera} />}
        <svg viewBox={viewBox.join(" ")} aria-hidden="true">
          <rect
            class="runes-wall"
            x="-1"
            y="-1"
            width={scene.field.size * UNITS + 2}
            height={scene.field.size * UNITS + 2}
            rx="4"
          />
          {children}
        </svg>
      </div>
      <div class="runes-zoom" data-steady>
        <Button icon="minus" label={t.zoomOut} aria-disabled={camera.isWhole} onClick={zoomOut} />
        <Button icon="plus" label={t.zoomIn} onClick={zoomIn} />
      </div>
    </div>
  );
}
