import type { JSX } from "preact";
import { KindBadge, MARKS, MarkBadge } from "../art/emblems.tsx";
import { KINDS, kindName } from "../kinds.ts";
import { markNames } from "../names.ts";

/** What each sign on the map means. */
export function Signs(): JSX.Element {
  return (
    <ul class="territory-signs">
      {KINDS.slice(1).map((kind) => (
        <li key={kind}>
          <KindBadge kind={kind} /> {kindName(kind)}
        </li>
      ))}
      {MARKS.map((mark) => (
        <li key={mark}>
          <MarkBadge mark={mark} /> {markNames[mark]}
        </li>
      ))}
    </ul>
  );
}
