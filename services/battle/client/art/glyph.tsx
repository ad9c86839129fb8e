import { signal } from "@preact/signals";
import type { JSX } from "preact";
import "./art.css";
import { ICONS } from "./icons.ts";

/** They outweigh the rest of the game, so no screen waits for them. */
const outlines = signal<Readonly<Record<string, string>>>({});
import("virtual:game-icons").then(
  (module) => {
    outlines.value = module.default;
  },
  // Every icon has words beside it or a label, so the game still plays.
  () => {},
);

/** An icon of the game-icons set. One that was not bundled, as on an imported card, gives way to `fallback`. */
export function Glyph({ icon, fallback }: { icon: string; fallback?: string | undefined }): JSX.Element {
  const known = [icon, fallback, ICONS.unknown].find((id) => id && Object.hasOwn(outlines.value, id));
  return (
    <svg class="battle-glyph" viewBox="0 0 512 512" aria-hidden="true">
      {known && <path d={outlines.value[known]} />}
    </svg>
  );
}
