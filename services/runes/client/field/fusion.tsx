import type { Combination } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { COLOURS } from "../art/colours.ts";
import { star } from "../art/drawing.ts";
import { glyphOf } from "../art/glyphs.ts";
import { Strokes } from "../art/picture.tsx";
import { moveTo } from "./geometry.ts";

/** How far apart the ingredients start, in the units of the drawings. */
const SPREAD = 40;

/** The ingredients hang side by side over their cell, collide, and leave what they make. */
export function Fusion({ ingredients, result, cell, size }: Combination & { cell: number; size: number }): JSX.Element {
  return (
    <g class="runes-fusion" transform={moveTo(cell, size)} style={{ color: COLOURS[result] }}>
      <ellipse class="runes-crucible" cx="16" cy="16" rx="42" ry="25" />
      {ingredients.map((element, index) => (
        <g
          key={index}
          class="runes-ingredient"
          style={{ "--side": `${SPREAD * (index / (ingredients.length - 1) - 0.5)}px` }}
        >
          <Strokes drawing={glyphOf(element)} />
        </g>
      ))}
      <circle class="runes-shock" cx="16" cy="16" r="14" />
      <path class="runes-shock" d={star(10, 22, 15)} />
      <g class="runes-product">
        <Strokes drawing={glyphOf(result)} />
      </g>
    </g>
  );
}
