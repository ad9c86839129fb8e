import type { Seen } from "@orrery/sdk";
import type { JSX } from "preact";
import { handoverNews, type Moment, Replay } from "#replay";
import type { MatchGame } from "./board.ts";
import "./match.css";
import { statusOf, turnOf } from "./status.ts";

export function ReplayScreen({ game, id }: { game: MatchGame; id: string }): JSX.Element {
  const { name, service, text } = game;
  return (
    <Replay
      {...{ service, id }}
      frame={service.methods.getMatch.responseType}
      game={name}
      title={text.title}
      caption={(moment) => captionOf(game, moment)}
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
              playOutOfTurn={() => {}}
            />
          </div>
        )
      }
    </Replay>
  );
}

function captionOf(game: MatchGame, moment: Moment<Seen<unknown>>): string | undefined {
  const { match } = moment.view;
  if (!match) return undefined;
  const players = moment.names.map((displayName) => ({ displayName }));
  const news = handoverNews(moment, moment.previous?.match?.seats, match.seats) || statusOf(match, players);
  return `${turnOf(game, match)} · ${news}`;
}
