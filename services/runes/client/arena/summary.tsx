import { Fate } from "@orrery/protocol/runes/v1/arena";
import type { Combination } from "@orrery/protocol/runes/v1/elements";
import type { Merge, TurnReport } from "@orrery/protocol/runes/v1/report";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { ComponentChildren, JSX } from "preact";
import { Glyph, Named } from "../art/picture.tsx";
import { Equation } from "../art/recipe.tsx";
import { t } from "../text/arena.ts";
import { effects, elementNames, sideEffects } from "../text/elements.ts";
import { Health, namesIn, type ReportProps, Who } from "./report.tsx";
import "./summary.css";

/** The last turn's merges: first those that struck a mage, then the viewer's own, then those that made something new. */
export function mergesIn({ report, seat }: ArenaView): Merge[] {
  const weight = ({ combination, seats }: Merge): number => {
    const { ingredients, result } = combination as Combination;
    const struck = report?.hits.some(({ elements }) => elements.includes(result));
    return 4 * Number(struck) + 2 * Number(seats.includes(seat)) + Number(!ingredients.includes(result));
  };
  return (report?.merges ?? []).toSorted((one, other) => weight(other) - weight(one));
}

/** The last turn at a glance: its main merge, and a place for each mage. While the turn plays, that merge has the stage. */
export function Summary({ isPlaying, ...props }: ReportProps & { isPlaying: boolean }): JSX.Element {
  const { report, mages } = props.arena;
  if (!report) return <p class="muted">{t.nothingYet}</p>;
  const merge = mergesIn(props.arena)[0]?.combination;
  if (merge && isPlaying) {
    return (
      <div class="runes-spectacle">
        <Equation {...merge} />
        <p>{sideEffects[merge.result] ?? effects[merge.result]}</p>
      </div>
    );
  }
  const names = namesIn(report.turn, props);
  const present = mages.filter(
    ({ seat, fate }) => fate === Fate.UNSPECIFIED || report.eliminations.some((out) => out.seat === seat),
  );
  return (
    <div class="runes-summary">
      {merge ? <Equation {...merge} /> : <span class="muted">{report.shrank ? t.shrank : t.lastTurn}</span>}
      <ul>
        {present.map(({ seat }) => (
          <li key={seat}>
            <Who seat={seat} names={names} /> <span>{fortuneOf(seat, report)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The one thing that mattered most to a mage. */
function fortuneOf(seat: number, report: TurnReport): ComponentChildren {
  const own = (told: { seat: number }): boolean => told.seat === seat;
  const [out, hit, push] = [report.eliminations.find(own), report.hits.find(own), report.pushes.find(own)];
  if (out) return <strong class="bad">{t.fates[out.fate]}</strong>;
  const change = (hit?.healed ?? 0) - (hit?.damage ?? 0) - (push?.damage ?? 0);
  const [element, ...others] = hit?.elements ?? [];
  if (element) {
    return (
      <>
        <Health change={change} /> {others.length === 0 ? <Named element={element} /> : hit?.elements.map(pictured)}
      </>
    );
  }
  if (change !== 0) return <Health change={change} />;
  return <span class="muted">{push ? (push.swapped ? t.swapped : t.moved) : t.unhurt}</span>;
}

function pictured(element: Combination["result"]): JSX.Element {
  return (
    <span key={element} role="img" aria-label={elementNames[element]}>
      <Glyph element={element} />
    </span>
  );
}
