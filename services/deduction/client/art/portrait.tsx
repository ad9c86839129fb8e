import type { JSX } from "preact";
import "./art.css";
import { PORTRAITS } from "./portraits.ts";

/** `--face` sets its width. */
export function Portrait({ face }: { face: number }): JSX.Element {
  return (
    <span class="lyc-portrait">
      <svg viewBox="6 3 52 52" aria-hidden="true">
        {PORTRAITS[face % PORTRAITS.length]?.map(([path, colour, width], layer) => (
          <path
            key={layer}
            d={path}
            fill={width ? "none" : colour}
            stroke={width ? colour : undefined}
            stroke-width={width}
          />
        ))}
      </svg>
    </span>
  );
}
