import type { Deed } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import type { Cast } from "../match/village.ts";
import { actionText } from "../words/powers.ts";

/** Each action in words, with the seats that chose it. */
export function doersOf(deeds: readonly Deed[], cast: Cast): [string, number[]][] {
  const doers = new Map<string, number[]>();
  for (const { seat, action } of deeds) {
    const text = action ? actionText(action, cast) : "";
    doers.set(text, [...(doers.get(text) ?? []), seat]);
  }
  return [...doers];
}

export function Deeds({ deeds, cast }: { deeds: readonly Deed[]; cast: Cast }): JSX.Element {
  return (
    <ul class="muted">
      {doersOf(deeds, cast).map(([text, seats]) => (
        <li key={text}>
          <b>{cast.names(seats)}</b> · {text}
        </li>
      ))}
    </ul>
  );
}
