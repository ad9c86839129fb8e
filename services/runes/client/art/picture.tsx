import { Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Combination, Element } from "@orrery/protocol/runes/v1/elements";
import { Fragment, type JSX } from "preact";
import { combine } from "../../src/shared/index.ts";
import { t } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import type { Drawing } from "./drawing.ts";
import { glyphOf, UNKNOWN } from "./glyphs.ts";
import { biomeOf, TERRAINS } from "./ground.ts";
import "./picture.css";

/** For use inside an SVG. */
export function Strokes({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {drawing.map(({ d, fill = "none", stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}

export function Picture({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <svg class="runes-picture" viewBox="0 0 32 32" aria-hidden="true">
      <Strokes drawing={drawing} />
    </svg>
  );
}

/** No element is a question mark. */
export function Glyph({ element }: { element: Element | undefined }): JSX.Element {
  return <Picture drawing={element ? glyphOf(element) : UNKNOWN} />;
}

export function BiomePicture({ element }: { element: Element }): JSX.Element {
  return <Picture drawing={[...TERRAINS[Terrain.GROUND], ...biomeOf(element)]} />;
}

export function Named({ element }: { element: Element | undefined }): JSX.Element {
  return (
    <span class="runes-named">
      <Glyph element={element} />
      {element ? elementNames[element] : "?"}
    </span>
  );
}

export function NamedList({ elements }: { elements: readonly (Element | undefined)[] }): JSX.Element {
  return (
    <>
      {elements.map((element, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          <Named element={element} />
        </Fragment>
      ))}
    </>
  );
}

/** A rune of several layers may not give what its element gives alone, which would look like a mistake. */
export function Formula({ ingredients, result }: Pick<Combination, "ingredients"> & { result?: Element }): JSX.Element {
  return (
    <span class="runes-formula">
      {ingredients.map((element, index) => (
        <Fragment key={index}>
          {index > 0 && " + "}
          <Named element={element} />
        </Fragment>
      ))}
      {" = "}
      <Named element={result} />
      {result && result !== combine(ingredients) && <span class="muted"> {t.layered}</span>}
    </span>
  );
}
