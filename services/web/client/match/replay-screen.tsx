import type { JSX } from "preact";
import { Replay } from "#replay";
import type { MatchGame } from "./board.ts";
import "./match.css";
import { t } from "./messages.ts";
import { statusOf } from "./status.ts";

export function ReplayScreen({ game, id }: { game: MatchGame; id: string }): JSX.Element {
  const { name, service, text } = game;
  return (
    <Replay
      {...{ service, id }}
      frame={service.methods.getMatch.responseType}
      game={name}
      title={text.title}
      caption={({ view: { match }, names }) =>
        match &&
        `${t.turn(match.turn)} · ${statusOf(
          match,
          names.map((displayName) => ({ displayName })),
        )}`
      }
    >
      {({ view: { match, view }, names }) =>
        match && (
          <div class="match-board match-replayed panel stack centred">
            <game.Board
              view={view}
              match={match}
              players={names.map((displayName, seat) => ({ playerId: match.seats[seat]?.playerId, displayName }))}
              canMove={false}
              pending={undefined}
              play={() => {}}
            />
          </div>
        )
      }
    </Replay>
  );
}
