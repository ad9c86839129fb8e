import { DeductionServiceDefinition, ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type ScreenProps, useBack } from "#kit";
import { useRoom } from "#lobby";
import { type Moment, Replay } from "#replay";
import { Medal } from "../art/card-face.tsx";
import { DistrictMap } from "../match/district-map.tsx";
import "../match/match.css";
import { t as match } from "../match/messages.ts";
import { type Pane, PaneTabs } from "../match/panes.tsx";
import { Sky, StepBar } from "../match/step-bar.tsx";
import { playerIdsIn, type Village, villageOf } from "../match/village.ts";
import { Deeds } from "../story/deeds.tsx";
import { outcomeText } from "../story/entry-text.ts";
import { Journal } from "../story/journal.tsx";
import { Latest } from "../story/latest.tsx";
import { campName, cardName } from "../words/roles.ts";
import { pseudoName } from "../words/terms.ts";
import { captionOf } from "./caption.ts";
import { deedsOf, journalOf } from "./frame.ts";
import { t } from "./messages.ts";
import { Phrases } from "./phrases.tsx";
import "./replay.css";

const READING_MS = 2400;

export default function ReplayScreen({ params: { id } }: ScreenProps<"id">): JSX.Element {
  return (
    <Replay
      service={DeductionServiceDefinition}
      frame={ReplayFrame}
      id={id}
      game="deduction"
      title="Lycantyr"
      pauseMs={() => READING_MS}
      caption={(moment) => <Caption {...moment} />}
    >
      {({ view }) => <Match frame={view} />}
    </Replay>
  );
}

/** Named from the frame, since a seat may change hands. */
function useVillage({ view }: ReplayFrame): Village | undefined {
  const link = useRoom(undefined, playerIdsIn(view));
  return view && villageOf(view, link);
}

function Caption({ view, previous }: Moment<ReplayFrame>): ComponentChildren {
  const village = useVillage(view);
  return village && captionOf(view, previous, village);
}

function Match({ frame }: { frame: ReplayFrame }): ComponentChildren {
  const village = useVillage(frame);
  const [pane, setPane] = useState<Pane>("village");
  useBack(() => setPane("village"), pane !== "village");
  if (!village) return null;
  const ending = village.view.account?.ending;
  return (
    <div class={`lyc-match lyc-replay lyc-showing-${pane}`}>
      <Sky kind={village.step.kind} />
      <StepBar village={village} isReplay />
      <section class="lyc-pane lyc-pane-village" aria-label={match.village}>
        {!ending && <Latest village={village} />}
        <DistrictMap village={village} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="lyc-known small" tabIndex={0}>
          <Holder village={village} />
          {ending ? <h3>{outcomeText(ending.outcome)}</h3> : <Deeds deeds={deedsOf(frame)} cast={village} />}
        </div>
      </section>
      <section class="lyc-pane lyc-pane-chat" aria-label={match.chat}>
        <Phrases frame={frame} village={village} />
      </section>
      <section class="lyc-pane lyc-pane-journal" aria-label={match.journal}>
        <Journal village={village} told={journalOf(frame)} />
      </section>
      <PaneTabs pane={pane} onShow={setPane} />
    </div>
  );
}

/** The card of the seat that is watched, face up. */
function Holder({ village }: { village: Village }): ComponentChildren {
  const { card, seat = 0, allies = [], lovers = [] } = village.view.me ?? {};
  if (!card) return null;
  const facts = [
    cardName(card),
    campName(card.camp),
    pseudoName(card.pseudo),
    allies.length > 0 && t.allies(village.names(allies)),
    lovers.length > 0 && t.lovers(village.names(lovers)),
  ];
  return (
    <p class="lyc-holder">
      <Medal card={card} />
      <span>
        <b>{village.author({ seat })}</b> · {facts.filter(Boolean).join(" · ")}
      </span>
    </p>
  );
}
