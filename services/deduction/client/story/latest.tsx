import type { JSX } from "preact";
import { t as match } from "../match/messages.ts";
import type { Village } from "../match/village.ts";
import { isNight, motionInForce } from "../steps.ts";
import { cardName } from "../words/roles.ts";
import { motionText } from "../words/terms.ts";
import { entryText } from "./entry-text.ts";
import { t } from "./messages.ts";

/** The last thing that everyone learned, above the map. */
export function Latest({ village }: { village: Village }): JSX.Element {
  const text = latestText(village);
  const motion = motionInForce(village.view);
  return (
    <div class="lyc-latest" role="status">
      <p key={text}>{text}</p>
      {motion && <p>{match.today(motionText(motion))}</p>}
    </div>
  );
}

function latestText(village: Village): string {
  const { view, step } = village;
  const entry = view.journal.findLast(({ secret, fact }) => !secret && fact?.$case !== "death");
  if (!entry) return t.firstNight;
  const { fact } = entry;
  if (isNight(step.kind) && fact?.$case !== "motion") return t.night;
  if (fact?.$case === "shown") {
    const { seats } = fact.value;
    return t.shownAs(village.names(seats), cardName(view.seats[seats[0] ?? -1]?.card));
  }
  const text = entryText(entry, village);
  if (fact?.$case !== "tally" || step.candidates.length === 0) return text;
  return `${text} (${fact.value.totals
    .filter(({ seat }) => step.candidates.includes(seat))
    .map(({ ballots }) => ballots)
    .join(" – ")})`;
}
