import type { Combination, Element } from "@orrery/protocol/runes/v1/elements";
import { Fragment, type JSX } from "preact";
import { componentsOf, rankOf } from "../../src/shared/index.ts";
import { elementNames } from "../text/elements.ts";
import { Glyph } from "./picture.tsx";
import "./recipe.css";

/** The working of a longer merge would not fit on a phone. */
const MAX_WORKED = 3;

/** An element's components. Those that are missing from `result` are struck out. */
export function Recipe({ element, result = element }: { element: Element; result?: Element }): JSX.Element {
  return (
    <span class="runes-recipe" aria-hidden="true">
      {componentsOf(element).map((base) => (
        <i key={base} data-cancelled={!componentsOf(result).includes(base)}>
          <Glyph element={base} />
        </i>
      ))}
    </span>
  );
}

/** A merge that shows its working: opposite components are struck out, and what is left is the result. */
export function Equation({ ingredients, result }: Combination): JSX.Element {
  const isLong = ingredients.length > 2 || ingredients.some((element) => rankOf(element) === 3);
  const term = (element: Element, role: string): JSX.Element => (
    <span class={`runes-term ${role}`}>
      <Glyph element={element} />
      <b class={isLong && role === "" ? "visually-hidden" : undefined}>{elementNames[element]}</b>
      {rankOf(element) > 1 && ingredients.length <= MAX_WORKED && <Recipe element={element} result={result} />}
    </span>
  );
  return (
    <span class="runes-equation">
      {ingredients.map((element, index) => (
        <Fragment key={index}>
          {index > 0 && " + "}
          {term(element, "")}
        </Fragment>
      ))}
      {" = "}
      {term(result, "runes-made")}
    </span>
  );
}
