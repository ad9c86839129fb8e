import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Countdown, connect, LinkButton, Loaded, Screen, Sparks, useSound, useTapGuard, words } from "#kit";
import { BackToRoom, PlayAgain, SeatsButton, useRoom } from "#lobby";
import { ReplayLinks } from "#replay";
import { PaidAchievements, Payout } from "#wallet";
import type { MatchGame } from "./board.ts";
import "./match.css";
import { MatchChat } from "./match-chat.tsx";
import { refusals, t } from "./messages.ts";
import { hasWon, isAwaited, statusOf, turnOf } from "./status.ts";

interface Props {
  readonly game: MatchGame;
  readonly matchId: string;
}

export function MatchScreen({ game, matchId }: Props): JSX.Element {
  const remote = connect(game.service, refusals).useView("getMatch", { matchId });
  return (
    <Screen
      title={game.text.title}
      width="narrow"
      actions={<LinkButton href={`/rules/${game.name}`} icon="help" label={words.rules} />}
    >
      <Loaded from={remote}>{({ match, view }) => match && <Match {...{ game, matchId, match, view }} />}</Loaded>
      {remote.isStale && remote.value && <p role="status">{words.waitingForServer}</p>}
    </Screen>
  );
}

function Match({ game, matchId, match, view }: Props & { match: MatchView; view: unknown }): JSX.Element {
  const ids = match.seats.map(({ playerId }) => playerId);
  const link = useRoom(match.roomId, ids);
  const play = connect(game.service, { ...refusals, ...game.text }).useCommand("play");
  const players = ids.map((playerId) => link.names.get(playerId) ?? { playerId, displayName: "…" });
  const { turn, over, coins } = match;
  const movedIn = useRef<number | undefined>(undefined);
  const canMove = isAwaited(match) || match.canRevise;
  useTapGuard(`${turn} ${over}`);
  useSound(turn, isAwaited(match) ? "turn" : "tap");
  useSound(over, hasWon(match) ? "victory" : "defeat");

  async function sendAgain(move: unknown): Promise<void> {
    if (!play.pending) await play.run({ matchId, turn, move });
  }

  /** A board's further calls, until the match shows that the seat has moved, are the same tap. */
  async function send(move: unknown): Promise<void> {
    if (match.canRevise) return sendAgain(move);
    if (movedIn.current === turn) return;
    movedIn.current = turn;
    const isAccepted = await play.run({ matchId, turn, move });
    if (!isAccepted && movedIn.current === turn) movedIn.current = undefined;
  }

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
        <game.Board
          {...{ view, match, players, canMove }}
          pending={play.request?.move}
          play={send}
          playOutOfTurn={sendAgain}
        />
      </div>
      {"getChat" in game.service.methods && <MatchChat {...{ game, matchId }} names={link.names} />}
      <div class="row centred">
        {link.room ? <BackToRoom link={link} /> : <LinkButton href={`/${game.name}`}>{words.back}</LinkButton>}
        {!over && <SeatsButton link={link} />}
      </div>
    </>
  );
}
