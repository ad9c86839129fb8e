import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { piecesOf } from "../../src/shared/questions/index.ts";
import type { drawFormula } from "./draw-formula.ts";
import "./rich-text.css";

const drawer = signal<typeof drawFormula | undefined>(undefined);

function fetchDrawer(): void {
  if (drawer.peek()) return;
  import("./draw-formula.ts").then(
    (module) => {
      drawer.value = module.drawFormula;
    },
    // The formula stays as it was written, and the next one tries again.
    () => {},
  );
}

/** Fetches what draws formulas if `content` has any, so that they can be drawn once the signal has gone. */
export function prepareFormulasIn(content: unknown): void {
  // A service worker has it already.
  if (!navigator.serviceWorker?.controller && /\\\\[([]/.test(JSON.stringify(content ?? ""))) fetchDrawer();
}

function Formula({ tex, isBlock }: { tex: string; isBlock: boolean }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const draw = drawer.value;
  useLayoutEffect(() => {
    fetchDrawer();
    const { current } = box;
    if (!current) return;
    if (!draw?.(tex, current, isBlock)) current.textContent = tex;
    // A button's name is plain text, in which a half would read as twelve.
    if (current.closest("button")) {
      current.setAttribute("role", "math");
      current.setAttribute("aria-label", tex);
    }
  }, [draw, tex, isBlock]);
  return <span ref={box} class="territory-formula" dir="ltr" data-block={isBlock} data-scrolls />;
}

interface Props {
  readonly text: string;
  /** What stands in each gap, for a text that has them. */
  readonly gap?: ((at: number) => ComponentChildren) | undefined;
}

/** An organiser's text, with its formulas drawn. */
export function RichText({ text, gap }: Props): JSX.Element {
  const pieces = piecesOf(text, { hasGaps: gap !== undefined }).map((piece, at) => {
    if (piece.type === "formula") return <Formula key={at} {...piece} />;
    return piece.type === "gap" ? gap?.(piece.at) : piece.text;
  });
  return <>{pieces}</>;
}
