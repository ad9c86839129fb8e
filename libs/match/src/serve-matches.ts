import { globSync } from "node:fs";
import { dirname } from "node:path";
import { currentProgram, StartupError } from "@orrery/process";
import type { Codec } from "@orrery/protocol";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { Call, Service, View } from "@orrery/runtime";
import type { ChatHandlers } from "./match-chat.ts";
import type { ReplayHandlers } from "./replays/replays.ts";
import { replayEvents } from "./replays/withdrawals.ts";
import type { EventTable } from "./rules/lifecycle/definition.ts";
import { LIFECYCLE_EVENTS } from "./rules/lifecycle/state.ts";
import { publicRoomEvents, roomEvents } from "./rules/outbox.ts";
import type { AnyGame, Game } from "./rules/turns/game.ts";
import { settingsOf } from "./rules/turns/settings.ts";
import { TURN_EVENTS } from "./rules/turns/state.ts";
import { turns } from "./rules/turns/turns.ts";
import type { Seen } from "./rules/turns/view.ts";
import { type NoAnswer, serveLifecycle } from "./serve-lifecycle.ts";
import { formOf } from "./settings-form.ts";

/** Add them to the service's `events`, beside the game's. */
export const matchEvents = { ...LIFECYCLE_EVENTS, ...TURN_EVENTS, ...roomEvents, ...replayEvents };
/** None of the game's own is among them, so its secrets stay off the bus. */
export const publicMatchEvents = ["RewardEarned", "RoomTurnChanged", ...publicRoomEvents] as const;

/** The handlers of the methods that a game of turns has in its contract. */
export interface MatchHandlers<Move, GameView> extends ReplayHandlers, ChatHandlers {
  getMatch(request: { matchId: string }, call: Pick<Call, "playerId">): View<Seen<GameView>>;
  play(request: { matchId: string; turn: number; move: Move | undefined }, call: Call<NoAnswer>): Promise<NoAnswer>;
}

interface Served<State, Events extends EventTable, Move, GameView, Settings, Content> {
  /** The service's. */
  readonly name: string;
  /** Exported by a module in `src/rules/`. */
  readonly game: Game<State, Events, Move, GameView, Settings, Content>;
  /** The contract's `GetMatchResponse`. */
  readonly answer: Codec<{ match: MatchView | undefined; view: NoInfer<GameView> | undefined }>;
  /** Plain JSON, as from `readSeed`. Each match keeps what it began with. */
  readonly content?: NoInfer<Content>;
}

type Needed<Content> = undefined extends Content ? unknown : { readonly content: Content };

/** The workbench and the check find a game's content by themselves, so they pass when only this is missing. */
function checkGiven(content: unknown): void {
  const [file] = globSync("seeds/content.{ts,js}", { cwd: dirname(currentProgram().entry) });
  if (file && content === undefined) {
    throw new StartupError(`The game has content: import it from ./${file} in main.ts, and give it to serveMatches.`);
  }
}

/** Runs a game of turns in the lobby's rooms. */
export async function serveMatches<State, Events extends EventTable, Move, GameView, Settings, Content>(
  service: Service,
  served: Served<State, Events, Move, GameView, Settings, Content> & NoInfer<Needed<Content>>,
): Promise<MatchHandlers<Move, GameView>> {
  const { name, game, answer: message, content } = served;
  checkGiven(content);
  const answer = message as Codec<Seen<GameView>>;
  const matches = await serveLifecycle(service, {
    ...{ name, content, answer },
    frame: answer,
    game: turns(game),
    ofTurns: game,
    settingsForm: game.settings && formOf(settingsOf(game as AnyGame<State>)),
  });
  return {
    getMatch: ({ matchId }, { playerId }) => matches.view(matchId, playerId),
    play: ({ matchId, turn, move }, call) => matches.execute(call, matchId, { type: "Play", turn, move }),
    ...matches.handlers,
  };
}
