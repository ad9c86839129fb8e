import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clamp, type Point } from "../../src/shared/index.ts";
import codex from "../art/artifacts/codex.svg";
import compass from "../art/artifacts/compass.svg";
import eye from "../art/artifacts/eye.svg";
import { t } from "./messages.ts";

export const PICTURES = { codex, eye, compass };
export type ArtifactName = keyof typeof PICTURES;

/** In hundredths of the frame. They leave room for a face. */
const FIRST_PLACES: Readonly<Record<ArtifactName, Point>> = {
  codex: { x: 20, y: 74 },
  eye: { x: 50, y: 15 },
  compass: { x: 80, y: 74 },
};
const NUDGES: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -3, y: 0 },
  ArrowRight: { x: 3, y: 0 },
  ArrowUp: { x: 0, y: -3 },
  ArrowDown: { x: 0, y: 3 },
};

/** An artifact that the player moves over the camera's picture. */
export function Sticker({ name, size }: { name: ArtifactName; size: number }): JSX.Element {
  const [place, setPlace] = useState(FIRST_PLACES[name]);
  const moveTo = (x: number, y: number): void => setPlace({ x: clamp(x, 5, 95), y: clamp(y, 5, 95) });
  return (
    <button
      type="button"
      class="territory-sticker"
      aria-label={t.move(t.names[name])}
      style={{ left: `${place.x}%`, top: `${place.y}%`, width: `${size}%` }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const frame = currentTarget.parentElement?.getBoundingClientRect();
        if (!frame || !currentTarget.hasPointerCapture(pointerId)) return;
        moveTo((100 * (clientX - frame.x)) / frame.width, (100 * (clientY - frame.y)) / frame.height);
      }}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        moveTo(place.x + nudge.x, place.y + nudge.y);
      }}
    >
      <img src={PICTURES[name]} alt="" draggable={false} />
    </button>
  );
}
