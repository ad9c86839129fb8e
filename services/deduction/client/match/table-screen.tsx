import { StepKind } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { LinkButton, Screen, type ScreenProps, words } from "#kit";
import { Glyph, stepGlyph } from "../art/glyph.tsx";
import { byName } from "../enums.ts";
import { isNight } from "../steps.ts";
import { Ending } from "../story/ending.tsx";
import { EntryLine } from "../story/entry-line.tsx";
import { Latest } from "../story/latest.tsx";
import { headlineOf, lastHeadline, Telling } from "../story/news.tsx";
import { DistrictMap } from "./district-map.tsx";
import { FollowMatch } from "./follow-match.tsx";
import { t } from "./messages.ts";
import { Sky, StepBar } from "./step-bar.tsx";
import "./table-screen.css";
import type { Village } from "./village.ts";

/** For a screen that the whole table sees. It asks for the public view, so no secret reaches it, whoever opened it. */
export default function TableScreen({ params }: ScreenProps<"matchId">): JSX.Element {
  return (
    <FollowMatch matchId={params.matchId} publicOnly>
      {(village) =>
        village.view.account ? (
          <Ending village={village} account={village.view.account} />
        ) : (
          <Narrator village={village} />
        )
      }
    </FollowMatch>
  );
}

function Narrator({ village }: { village: Village }): JSX.Element {
  const { view, step, matchId } = village;
  const headline = isNight(step.kind) ? [] : lastHeadline(view.journal);
  const [first] = headline;
  const since = first ? view.journal.filter((entry) => entry.step > first.step) : [];
  const living = view.seats.filter(({ alive }) => alive).length;
  return (
    <Screen title={t.tableScreen} hideTitle width="full" class="lyc-table">
      <Sky kind={step.kind} />
      <div class="lyc-table-village">
        <StepBar village={village} />
        <Latest village={village} />
        <DistrictMap village={village} />
      </div>
      <section class="panel stack lyc-narrator" aria-live="polite">
        {!first && <Glyph name={stepGlyph(step.kind)} />}
        <p class="lyc-narration">{byName(StepKind, t.narration, step.kind)}</p>
        {view.ready.length > 0 && <p class="eyebrow">{t.readyCount(view.ready.length, living)}</p>}
        {first && (
          <>
            <h2>{headlineOf(first)}</h2>
            <Telling key={first.step} village={village} entries={headline} />
            {since.slice(-1).map((entry) => (
              <EntryLine key={since.length} entry={entry} cast={village} />
            ))}
          </>
        )}
        <LinkButton kind="quiet" size="small" icon="back" href={`/deduction/match/${matchId}`}>
          {words.back}
        </LinkButton>
      </section>
    </Screen>
  );
}
