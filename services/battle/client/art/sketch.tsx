import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { flatten, INK, type Shape, type Shapes } from "./drawing.ts";

function strokesOf({ kind, colour, path, width, isMirrored }: Shape, shading: string): JSX.Element {
  switch (kind) {
    case "line":
      return <path d={path} fill="none" stroke={colour} stroke-width={width} />;
    case "flat":
      return <path d={path} fill={colour} />;
    case "glow":
      return (
        <>
          <path d={path} fill="none" stroke={colour} stroke-width="11" opacity="0.12" />
          <path d={path} fill={colour} stroke={colour} stroke-width="4.5" stroke-opacity="0.28" />
        </>
      );
    case "solid":
      return (
        <>
          <path d={path} fill={colour} />
          {isMirrored && <path d={path} fill={INK} opacity="0.2" />}
          <path d={path} fill={`url(#${shading})`} stroke={INK} stroke-width="1.7" />
        </>
      );
  }
}

/** One layer of a drawing. Each is an element of its own, so that moving it repaints nothing. */
export function Sketch({ shapes, canvas, part }: { shapes: Shapes; canvas: string; part: string }): JSX.Element {
  const shading = `battle-shading-${useId()}`;
  const strokes = useMemo(
    () =>
      flatten(shapes).map((shape, index) => (
        <g key={index} transform={shape.isMirrored ? "scale(-1 1)" : undefined}>
          {strokesOf(shape, shading)}
        </g>
      )),
    [shapes],
  );
  return (
    <svg
      class="battle-sketch"
      data-part={part}
      viewBox={canvas}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <linearGradient id={shading} x2="0" y2="1">
        <stop stop-color="#fff" stop-opacity="0.22" />
        <stop offset="0.4" stop-color="#888" stop-opacity="0" />
        <stop offset="1" stop-color={INK} stop-opacity="0.45" />
      </linearGradient>
      {strokes}
    </svg>
  );
}
