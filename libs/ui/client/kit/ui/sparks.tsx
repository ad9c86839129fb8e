import type { JSX } from "preact";
import "./sparks.css";

const SPARKS = Array.from({ length: 20 }, (_, index) => ({
  "--angle": `${index * 137.5}deg`,
  "--reach": `${70 + ((index * 37) % 90)}px`,
  "--delay": `${(index % 5) * 50}ms`,
}));

/** One burst of stars from the middle of the nearest positioned parent. Change its `key` for another. */
export function Sparks(): JSX.Element {
  return (
    <span class="sparks" aria-hidden="true">
      {SPARKS.map((style) => (
        <i key={style["--angle"]} style={style} />
      ))}
    </span>
  );
}
