import type { JSX } from "preact";
import { brand, Orrery } from "#kit";
import "./emblem.css";

/** The large picture beside a greeting. */
export function Emblem(): JSX.Element {
  return brand.isProject ? <img class="emblem" src="/icon.svg" alt="" width="160" height="160" /> : <Orrery />;
}
