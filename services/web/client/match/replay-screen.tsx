import type { JSX } from "preact";
import { handoverNews, type Moment, Replay } from "#replay";
import type { MatchGame } from "./board.ts";
import type { Seen } from "./contract.ts";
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
      caption={captionOf}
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

function captionOf(moment: Moment<Seen<unknown>>): string | undefined {
  const { match } = moment.view;
  if (!match) return undefined;
  const players = moment.names.map((displayName) => ({ displayName }));
  const news = handoverNews(moment, moment.previous?.match?.seats, match.seats) || statusOf(match, players);
  return `${t.turn(match.turn)} · ${news}`;
}
