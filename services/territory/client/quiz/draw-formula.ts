import temml from "temml";
import "temml/dist/Temml-Local.css";

/** A macro that doubles its argument would fill a phone's memory long before any count of expansions stopped it. */
const DEFINES = /\\(?:[gex]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])/;
/** In em and in points: no rule or space is wider than a phone. */
const MAX_SIZE: [number, number] = [12, 200];

/** Builds MathML nodes, and parses no markup. False for a formula that cannot be drawn. */
export function drawFormula(tex: string, into: HTMLElement, isBlock: boolean): boolean {
  if (DEFINES.test(tex)) return false;
  try {
    // Its own \pmb sets a style attribute, which the page's policy forbids.
    const macros = { "\\pmb": "\\boldsymbol" };
    temml.render(tex, into, { displayMode: isBlock, throwOnError: true, trust: false, maxSize: MAX_SIZE, macros });
  } catch {
    return false;
  }
  for (const labelled of into.querySelectorAll("[id], [href]")) {
    labelled.removeAttribute("id");
    labelled.removeAttribute("href");
  }
  return true;
}
