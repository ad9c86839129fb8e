import { StepKind } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { LinkButton, Screen, type ScreenProps, words } from "#kit";
import { Glyph, stepGlyph } from "../art/glyph.tsx";
import { byName } from "../enums.ts";
import { lastScene } from "../stage/scenes.ts";
import { titleOf } from "../stage/stage.tsx";
import { Ending } from "../story/ending.tsx";
import { EntryLine } from "../story/entry-line.tsx";
import { Latest } from "../story/latest.tsx";
import { Phrase } from "../talk/phrase.tsx";
import { saidToday } from "../talk/square.ts";
import { DistrictMap } from "./district-map.tsx";
import { FollowMatch } from "./follow-match.tsx";
import { t } from "./messages.ts";
import { Sky, StepBar } from "./step-bar.tsx";
import "./table-screen.css";
import type { Village } from "./village.ts";

const MAX_PHRASES = 6;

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
  const scene = lastScene(view.journal, "dawn", "verdict");
  const said = saidToday(view).slice(-MAX_PHRASES);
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
        {said.length === 0 && <Glyph name={stepGlyph(step.kind)} />}
        <p class="lyc-narration">{byName(StepKind, t.narration, step.kind)}</p>
        {view.ready.length > 0 && <p class="eyebrow">{t.readyCount(view.ready.length, living)}</p>}
        {said.map((line) => (
          <Phrase key={JSON.stringify(line)} village={village} line={line} hasFace />
        ))}
        {said.length === 0 && scene && (
          <>
            <h2>{titleOf(scene)}</h2>
            {scene.entries.map((entry, index) => (
              <EntryLine key={`${scene.place}/${index}`} entry={entry} cast={village} />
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
