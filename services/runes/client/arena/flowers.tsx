import type { JSX } from "preact";
import { BASES, type Cost, FLOWERS_PER_BASE, inBloom } from "../../src/shared/index.ts";
import { COLOURS } from "../art/colours.ts";
import { Glyph } from "../art/picture.tsx";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";

const ANGLES = [0, 72, 144, 216, 288];
/** A dial that fills, by the turns left. A digit beside the flowers would be read as their number. */
const REGROWTH = ["M6 6V2.5A3.5 3.5 0 112.97 7.75z", "M6 6V2.5A3.5 3.5 0 019.03 7.75z", ""];

/** A wilted flower shows how soon it is back. Those that `cost` would pick are raised. */
export function Flowers({ flowers, cost }: { flowers: readonly number[]; cost?: Cost }): JSX.Element {
  return (
    <fieldset class="runes-flowers" aria-label={t.flowers}>
      {BASES.map((base, index) => {
        const own = flowers.slice(index * FLOWERS_PER_BASE, (index + 1) * FLOWERS_PER_BASE).toSorted();
        const owed = cost?.bases.includes(base) ? cost.each : 0;
        const label = t.inBloom(elementNames[base], inBloom(flowers, base));
        return (
          <span
            key={base}
            role="img"
            aria-label={label}
            title={label}
            data-owed={owed > 0}
            data-short={owed > inBloom(flowers, base)}
          >
            <Glyph element={base} />
            {own.map((turns, place) => (
              <svg key={place} class="runes-flower" viewBox="0 0 12 12" aria-hidden="true" data-picked={place < owed}>
                {turns > 0 ? (
                  <g class="runes-wilted" stroke={COLOURS[base]}>
                    <circle cx="6" cy="6" r="5.2" />
                    <path d={REGROWTH[Math.min(turns, REGROWTH.length) - 1]} fill={COLOURS[base]} />
                  </g>
                ) : (
                  <g fill={COLOURS[base]}>
                    {ANGLES.map((angle) => (
                      <circle key={angle} cx="6" cy="2.6" r="2.3" transform={`rotate(${angle} 6 6)`} />
                    ))}
                    <circle cx="6" cy="6" r="1.7" fill="#7a561b" />
                  </g>
                )}
              </svg>
            ))}
          </span>
        );
      })}
    </fieldset>
  );
}
