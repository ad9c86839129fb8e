import { Fate } from "@orrery/protocol/runes/v1/arena";
import { type GetMatchResponse, RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Countdown, Dialog, LinkButton, MuteButton, Screen, type ScreenProps, words } from "#kit";
import { BackToRoom, PlayAgain, SeatsButton, useRoom } from "#lobby";
import { ReplayLinks } from "#replay";
import { Arena } from "./arena/arena.tsx";
import { Journal, Report, type ReportProps } from "./arena/report.tsx";
import { Roster } from "./arena/roster.tsx";
import { TurnLabel } from "./arena/turn-label.tsx";
import { useDiscoveries } from "./arena/use-discoveries.ts";
import { useIsPlaying } from "./arena/use-playback.ts";
import { WithBook } from "./arena/with-book.tsx";
import { runes } from "./runes.ts";
import { ArenaSounds } from "./sounds.ts";
import { t } from "./text/arena.ts";
import { text } from "./titles.ts";
import { Verdict } from "./verdict.tsx";

export default function MatchScreen({ params: { matchId } }: ScreenProps<"matchId">): JSX.Element {
  const match = runes.useView("getMatch", { matchId });
  useDiscoveries();
  return (
    <Screen title={text.title} hideTitle width="full" class="runes-match">
      <WithBook from={match}>
        {(arena, book, view) => <Match {...{ matchId, arena, book, view }} isStale={match.isStale} />}
      </WithBook>
    </Screen>
  );
}

type MatchProps = Omit<ReportProps, "names"> & { matchId: string; view: GetMatchResponse; isStale: boolean };

function Match({ matchId, arena, book, view, isStale }: MatchProps): JSX.Element {
  const link = useRoom(
    view.roomId,
    [...arena.mages, ...arena.formerHolders].map(({ playerId }) => playerId),
  );
  const choose = runes.useCommand("choose");
  const resign = runes.useCommand("resign");
  const [dialog, setDialog] = useState<"menu" | "resign" | undefined>(undefined);
  const isPlaying = useIsPlaying(arena);
  const close = (): void => setDialog(undefined);

  const { turn } = arena;
  const { outcome, shrink } = view;
  const nameOf = (playerId: string): string => link.names.get(playerId)?.displayName ?? "…";
  const names = arena.mages.map(({ seat, playerId }) => (seat === arena.seat ? t.you : nameOf(playerId)));
  const told = { arena, book, names, nameOf };
  const isChoosing = !outcome && arena.mages[arena.seat]?.fate === Fate.UNSPECIFIED;

  const top = (
    <>
      {!outcome && <Countdown deadlineMs={view.dueAtMs} totalMs={(arena.settings?.turnSeconds ?? 0) * 1000} />}
      <TurnLabel turn={turn} shrink={shrink} />
      <Roster arena={arena} names={names} readySeats={view.readySeats} />
      <Button icon="list" label={t.menu} onClick={() => setDialog("menu")} />
    </>
  );
  const aftermath =
    outcome && !isPlaying ? (
      <Verdict matchId={matchId} arena={arena} outcome={outcome} names={names}>
        <PlayAgain link={link} matchId={matchId} />
        {link.room ? <BackToRoom link={link} /> : <LinkButton href="/runes">{words.back}</LinkButton>}
        <ReplayLinks service={RunesServiceDefinition} game="runes" id={matchId} />
      </Verdict>
    ) : (
      <div class="runes-verdict stack centred">
        {!outcome && (
          <>
            <p>{t.watching}</p>
            <BackToRoom link={link} />
          </>
        )}
      </div>
    );

  return (
    <>
      <ArenaSounds arena={arena} match={view} />
      <Arena
        {...told}
        top={top}
        match={view}
        instead={!isChoosing && aftermath}
        pending={choose.pending}
        onChoose={(choice) => choose.run({ matchId, turn, choice })}
      />
      {isStale && (
        <p class="runes-warning" role="status">
          {words.waitingForServer}
        </p>
      )}
      {dialog === "menu" && (
        <Dialog title={t.menu} onClose={close}>
          <div class="row">
            <LinkButton href="/rules/runes" icon="help">
              {words.rules}
            </LinkButton>
            <MuteButton />
            <BackToRoom link={link} compact />
            <SeatsButton link={link} compact />
            {isChoosing && (
              <Button kind="danger" icon="flag" onClick={() => setDialog("resign")}>
                {t.resign}
              </Button>
            )}
          </div>
          <Roster arena={arena} names={names} readySeats={view.readySeats} isDetailed />
          <h3 class="eyebrow">{t.report}</h3>
          <Report {...told} />
          <Journal {...told} />
        </Dialog>
      )}
      {dialog === "resign" && (
        <Confirm
          title={t.resignTitle}
          action={t.resign}
          danger
          pending={resign.pending}
          onClose={close}
          onConfirm={() => resign.run({ matchId, turn }).then(close)}
        >
          <p>{t.resignAbout}</p>
        </Confirm>
      )}
    </>
  );
}
