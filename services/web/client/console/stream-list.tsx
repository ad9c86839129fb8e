import type { FindStreamsResponse } from "@orrery/protocol/console/v1/console";
import { MatchState, type MatchSummary } from "@orrery/protocol/platform/v1/admin";
import { botName } from "@orrery/sdk";
import type { JSX } from "preact";
import { formatDateTime, Icon, Loaded, lookUp, type Remote } from "#kit";
import { Missing, PlayerLink, StreamLink } from "./frame.tsx";
import { t } from "./stream-messages.ts";

/** The kinds of stream in which the games are played. */
export const MATCH_KINDS = ["match", "run", "journey", "team"];

export function StreamList({ from }: { from: Remote<FindStreamsResponse> }): JSX.Element {
  return (
    <Loaded from={from}>
      {({ streams, missing }) => (
        <>
          <Missing services={missing} />
          <p class="small muted">{streams.length === 0 ? t.none : t.secrets}</p>
          <ul class="console-list">
            {streams.map(({ stream, events, startedAtMs, match }) => (
              <li key={stream}>
                <p class="row spread">
                  <span class="row">
                    <StreamLink stream={stream} />
                    {match && (
                      <span class={match.state === MatchState.PLAYING ? "chip good" : "chip"}>
                        {lookUp(t.states, match.state)}
                      </span>
                    )}
                  </span>
                  <span class="small muted">{`${t.events(events)} · ${formatDateTime(startedAtMs)}`}</span>
                </p>
                {match && <Seats {...match} />}
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

function Seats({ playerIds, winnerIds }: MatchSummary): JSX.Element {
  const otherIds = playerIds.filter((playerId) => !winnerIds.includes(playerId));
  return (
    <p class="row small">
      {winnerIds.length > 0 && (
        <span class="console-winners">
          <span class="console-by">
            <Icon name="trophy" /> {t.won}
          </span>
          <People playerIds={winnerIds} />
        </span>
      )}
      <People playerIds={otherIds} />
    </p>
  );
}

function People({ playerIds }: { playerIds: readonly string[] }): JSX.Element {
  const people = playerIds.filter((playerId) => !botName(playerId));
  return (
    <>
      {people.map((playerId) => (
        <PlayerLink key={playerId} playerId={playerId} />
      ))}
      {people.length < playerIds.length && <span class="muted">{t.bots(playerIds.length - people.length)}</span>}
    </>
  );
}
