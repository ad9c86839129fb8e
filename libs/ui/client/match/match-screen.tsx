import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { isAwaited } from "@orrery/sdk";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Countdown, LinkButton, Loaded, Screen, Sparks, useSound, useTapGuard, words } from "#kit";
import { BackToRoom, PlayAgain, SeatsButton, useRoom } from "#lobby";
import { ReplayLinks } from "#replay";
import { PaidAchievements, Payout } from "#wallet";
import type { MatchGame } from "./board.ts";
import { type Playing, useMatch } from "./use-match.ts";
import "./match.css";
import { MatchChat } from "./match-chat.tsx";
import { t } from "./messages.ts";
import { hasWon, statusOf, turnOf } from "./status.ts";

interface Props {
  readonly game: MatchGame;
  readonly matchId: string;
}

export function MatchScreen({ game, matchId }: Props): JSX.Element {
  const { remote, ...playing } = useMatch(game, matchId);
  return (
    <Screen
      title={game.text.title}
      width="narrow"
      class="match-screen"
      actions={<LinkButton href={`/rules/${game.name}`} icon="help" label={words.rules} />}
    >
      <Loaded from={remote}>
        {({ match, view }) => match && <Match {...{ game, matchId, match, view }} {...playing} />}
      </Loaded>
      {remote.isStale && remote.value && <p role="status">{words.waitingForServer}</p>}
    </Screen>
  );
}

function Match(props: Props & Playing & { match: MatchView; view: unknown }): JSX.Element {
  const { game, matchId, match, view, pending, play, playOutOfTurn } = props;
  const ids = match.seats.map(({ playerId }) => playerId);
  const link = useRoom(match.roomId, ids);
  const players = ids.map((playerId) => link.names.get(playerId) ?? { playerId, displayName: "…" });
  const { turn, over, coins } = match;
  // Also while a move is on its way, so that its button keeps the focus.
  const canMove = isAwaited(match) || match.canRevise;
  useTapGuard(`${turn} ${over}`);
  useSound(turn, isAwaited(match) ? "turn" : "tap");
  // The verdict is at the top, and the player may have scrolled down to the board or the chat.
  useEffect(() => {
    if (over) scrollTo(0, 0);
  }, [over]);
  useSound(over, hasWon(match) ? "victory" : "defeat");

  return (
    <>
      {over ? (
        <div class="match-verdict panel stack centred" role="status">
          {hasWon(match) && <Sparks />}
          <h2>{hasWon(match) ? t.victory : statusOf(match, players)}</h2>
          {coins > 0 && <Payout amount={coins} causes={[`${game.name}:win:${matchId}`]} />}
          {match.achievements.length > 0 && (
            <PaidAchievements reasons={match.achievements} sinceMs={match.openedAtMs} />
          )}
          {match.wonIdly && <p class="small muted">{t.wonIdly}</p>}
          <div class="row centred">
            <PlayAgain link={link} matchId={matchId} />
            <ReplayLinks service={game.service} game={game.name} id={matchId} />
          </div>
        </div>
      ) : (
        <div class="match-status row">
          <Countdown deadlineMs={match.dueAtMs} totalMs={match.turnSeconds * 1000} />
          <div role="status">
            <p class="eyebrow">{turnOf(game, match)}</p>
            <h2>{isAwaited(match) ? t.yourMove : statusOf(match, players)}</h2>
            {match.canRevise && <p class="small muted">{t.canRevise}</p>}
          </div>
        </div>
      )}
      <div class="match-board panel stack centred">
        <game.Board {...{ view, match, players, canMove, pending, play, playOutOfTurn }} />
      </div>
      {"getChat" in game.service.methods && <MatchChat {...{ game, matchId }} names={link.names} />}
      <div class="row centred">
        {link.room ? <BackToRoom link={link} /> : <LinkButton href={`/${game.name}`}>{words.back}</LinkButton>}
        {!over && <SeatsButton link={link} />}
      </div>
    </>
  );
}
