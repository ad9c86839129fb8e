import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { CellProgress, GetChallengeResponse, Offer } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Dialog, defineSetting, formatDateTime, LinkButton, Loaded, language, Problem, useTapGuard } from "#kit";
import { KindBadge } from "../art/emblems.tsx";
import { StateBadge } from "../art/hex.tsx";
import { CheckInPanel } from "../check-in/check-in-panel.tsx";
import { checkInsAhead } from "../check-in/checking-in.ts";
import { HOSTS } from "../guardians/cast.ts";
import { lineOf } from "../guardians/lines.ts";
import { Speech } from "../guardians/speech.tsx";
import { kindName } from "../kinds.ts";
import { cellName } from "../map/cell-name.ts";
import type { Chart, ChartCell } from "../map/chart.ts";
import { t } from "../messages.ts";
import { stateNames } from "../names.ts";
import { t as offline } from "../offline/messages.ts";
import { ticketCell } from "../offline/use-ticket.ts";
import { type Note, Notes, notesOn } from "../story/cell-notes.tsx";
import { TeamButton } from "../team/team-button.tsx";
import { territory } from "../territory.ts";
import type { Expedition } from "../use-expedition.ts";
import { isPreview } from "../visits.ts";
import { CellDescription } from "./cell-description.tsx";
import { presentOffer } from "./present-offer.ts";
import { ChallengeBanner, DIFFICULTIES, DifficultyChoice, Preparation } from "./presentation.tsx";
import { StartButton } from "./start-button.tsx";
import { Terms } from "./terms.tsx";

const difficulty = defineSetting<Difficulty>("territory.difficulty", Difficulty.EASY, DIFFICULTIES);

interface CellIntroProps {
  readonly expedition: Expedition;
  readonly chart: Chart;
  readonly cell: ChartCell;
  readonly progress: CellProgress;
  onStarted(attemptId: string): void;
  onClose(): void;
}

export function CellIntro(props: CellIntroProps): JSX.Element {
  const { expedition, cell, progress, onClose } = props;
  const { world, download, playsOnDevice, isAway } = expedition;
  const request = { worldId: world.worldId, cellId: cell.cellId, language: language.value };
  const asked = territory.useQuery("getChallenge", playsOnDevice ? undefined : request);
  const downloaded = ticketCell(download.ticket, cell.cellId)?.challenge;
  const challenge = playsOnDevice ? { ...asked, value: downloaded } : asked;
  const point = checkInsAhead(props.chart, expedition.journey, playsOnDevice).find(
    ({ cellId }) => cellId === cell.cellId,
  );
  useTapGuard(point === undefined);
  const banner = <ChallengeBanner cell={cell} kind={challenge.value?.kind ?? progress.kind} state={progress.state} />;
  return (
    <Dialog title={cellName(cell)} banner={banner} onClose={onClose}>
      <div class="territory-intro stack">
        {isAway && !downloaded ? (
          <Problem>{offline.notDownloaded}</Problem>
        ) : (
          <Loaded from={challenge}>
            {(value) =>
              point ? (
                <>
                  <CellDescription {...value} />
                  <CheckInPanel worldId={world.worldId} chart={props.chart} point={point} />
                </>
              ) : (
                <Briefing {...props} challenge={value} />
              )
            }
          </Loaded>
        )}
      </div>
    </Dialog>
  );
}

function Briefing(props: CellIntroProps & { challenge: GetChallengeResponse }): JSX.Element {
  const { expedition, chart, challenge, onStarted } = props;
  // The journey knows nothing of a refresh since its last move, and a ticket nothing of the moves since its download.
  const progress = (!expedition.playsOnDevice && challenge.cell) || props.progress;
  const { offers, masteryScore, regionName, topic, kind, description } = challenge;
  const { cellId, state, bestScore } = progress;
  const { worldId } = expedition.world;
  const chosen = offers.find((each) => each.difficulty === difficulty.value) ?? (offers[0] as Offer);
  const { offer, mayPayLess } = presentOffer(expedition, progress, chosen);
  const host = HOSTS[kind];
  // An organiser's words are their own, and no guardian's.
  const spoken = expedition.world.builtIn ? description : "";
  const smallPrint = [
    state === CellState.COMPLETED && t.mastery(masteryScore),
    offer.maxCoins < offer.maxScore && (bestScore === 0 ? t.knownPays : t.replayPays),
    mayPayLess && offline.mayPayLess,
  ].filter(Boolean);

  return (
    <>
      <p class="territory-intro-tags">
        <span class="chip">
          <KindBadge kind={kind} /> {kindName(kind)}
        </span>
        {state !== CellState.AVAILABLE && (
          <span class="chip">
            <StateBadge state={state} /> {stateNames[state]}
          </span>
        )}
        {bestScore > 0 && <span class="chip">{t.best(bestScore)}</span>}
        <bdi class="small muted">{[...new Set([regionName, topic])].filter(Boolean).join(" · ")}</bdi>
      </p>
      {(spoken || !(description || challenge.picture)) && (
        <Speech who={host}>{spoken || lineOf(host, "greeting", cellId)}</Speech>
      )}
      {!spoken && <CellDescription {...challenge} />}
      <Notes notes={[...notesOn(cellId, expedition.journey, chart), ...refreshNotes(progress)]} />
      <Preparation kind={kind} twist={challenge.twist} />
      <DifficultyChoice
        value={offer.difficulty}
        onChange={(value) => {
          difficulty.value = value;
        }}
      />
      <Terms challenge={challenge} offer={offer} />
      {smallPrint.length > 0 && <p class="small muted">{smallPrint.join(" ")}</p>}
      <StartButton
        expedition={expedition}
        cellId={cellId}
        kind={kind}
        difficulty={offer.difficulty}
        onStarted={onStarted}
      />
      {!expedition.playsOnDevice && !isPreview(worldId) && (
        <div class="dialog-actions">
          <TeamButton worldId={worldId} cellId={cellId} difficulty={offer.difficulty} />
          <LinkButton size="small" icon="trophy" href={`/territory/${worldId}/ranking?cell=${cellId}`}>
            {t.ranking}
          </LinkButton>
        </div>
      )}
    </>
  );
}

function refreshNotes({ fresh, refreshesAtMs }: CellProgress): Note[] {
  const next = refreshesAtMs > 0 ? t.refreshesAt(formatDateTime(refreshesAtMs)) : "";
  return fresh || next ? [{ mark: "fresh", text: fresh ? `${t.fresh} ${next}` : next }] : [];
}
