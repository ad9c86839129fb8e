import type { Deed } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { formatList } from "#kit";
import type { Cast } from "../match/village.ts";
import { actionText } from "../words/powers.ts";

/** Each action in words, with those who chose it. */
export function doersOf(deeds: readonly Deed[], cast: Cast): [action: string, doers: string][] {
  const doers = new Map<string, string[]>();
  for (const deed of deeds) {
    const text = deed.action ? actionText(deed.action, cast) : "";
    doers.set(text, [...(doers.get(text) ?? []), cast.author(deed)]);
  }
  return [...doers].map(([text, names]) => [text, formatList(names)]);
}

export function Deeds({ deeds, cast }: { deeds: readonly Deed[]; cast: Cast }): JSX.Element {
  return (
    <ul class="muted">
      {doersOf(deeds, cast).map(([text, doers]) => (
        <li key={text}>
          <b>{doers}</b> · {text}
        </li>
      ))}
    </ul>
  );
}
