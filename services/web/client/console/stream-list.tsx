import type { FindStreamsResponse } from "@orrery/protocol/console/v1/console";
import type { JSX } from "preact";
import { formatDateTime, Loaded, type Remote } from "#kit";
import { Missing, StreamLink } from "./frame.tsx";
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
            {streams.map(({ stream, events, startedAtMs }) => (
              <li key={stream} class="row spread">
                <StreamLink stream={stream} />
                <span class="small muted">{`${t.events(events)} · ${formatDateTime(startedAtMs)}`}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
