import { isAwaited } from "@orrery/sdk";
import type { JSX } from "preact";
import { connect, type RoomSettings, type ScreenProps } from "#kit";
import type { MatchGame } from "./board.ts";
import { MatchScreen } from "./match-screen.tsx";
import { t } from "./messages.ts";
import { ReplayScreen } from "./replay-screen.tsx";
import { roomSettingsOf } from "./room-settings.tsx";

/** Each has the shape of a module, as `defineGame` loads them. */
interface MatchScreens {
  readonly match: { default(props: ScreenProps<"matchId">): JSX.Element };
  readonly replay: { default(props: ScreenProps<"id">): JSX.Element };
  readonly rules: { default(): JSX.Element };
  readonly settings: { default: RoomSettings };
  readonly turn: { default(matchId: string): boolean };
}

/** All the screens of a game that is built on `libs/match`, from its board. */
export function matchScreens<View, Move>(typed: MatchGame<View, Move>): MatchScreens {
  const game = typed as MatchGame;
  return {
    match: { default: ({ params }) => <MatchScreen game={game} matchId={params.matchId} /> },
    replay: { default: ({ params }) => <ReplayScreen game={game} id={params.id} /> },
    rules: {
      default: () => (
        <>
          {[...game.text.rules.split("\n"), game.text.timeOut ?? t.timeOut].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </>
      ),
    },
    settings: { default: roomSettingsOf(game) },
    turn: {
      default(matchId) {
        const match = connect(game.service).useView("getMatch", { matchId }).value?.match;
        return match !== undefined && isAwaited(match);
      },
    },
  };
}
