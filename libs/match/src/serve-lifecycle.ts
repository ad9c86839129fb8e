import type { Codec } from "@orrery/protocol";
import { MatchState, type MatchSummary } from "@orrery/protocol/platform/v1/admin";
import type { MatchOpened, SeatTakenOver } from "@orrery/protocol/platform/v1/match";
import type { RoomHostChanged, SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import { frozen, peopleIn } from "@orrery/rules";
import { type Call, RefusalError, type Service, type View } from "@orrery/runtime";
import { type ChatHandlers, serveChat } from "./match-chat.ts";
import { type ReplayHandlers, Replays } from "./replays/replays.ts";
import { serveRooms } from "./rooms/serve-rooms.ts";
import type { Action, Match, MatchRules } from "./rules/lifecycle/definition.ts";
import { type Lifecycle, lifecycle, NOT_FOUND } from "./rules/lifecycle/lifecycle.ts";
import { turns } from "./rules/turns/turns.ts";

const BOT_ID = /^bot-\d+$/;

export type NoAnswer = Record<never, never>;

export interface Served<Content, GameView, Frame> {
  /** The service's. */
  readonly name: string;
  /** The messages of a view, and of a replay's frame. */
  readonly answer: Codec<GameView>;
  readonly frame: Codec<Frame>;
  /** Plain JSON, as from `readSeed`. Each match keeps what it began with. */
  readonly content?: Content;
  readonly settingsForm?: SettingsForm | undefined;
  /** For each type of event with which an earlier release seated players, their ids. */
  readonly joinedBy?: Readonly<Record<string, (event: never) => string[]>>;
}

type WithoutPlayer<Command> = Command extends unknown ? Omit<Command, "playerId"> : never;

export interface Matches<Command, GameView> {
  /** With no `playerId`, as a spectator sees it. */
  view(matchId: string, playerId: string): View<GameView>;
  execute(call: Call<NoAnswer>, matchId: string, command: WithoutPlayer<Command>): Promise<NoAnswer>;
  /** The chat's are there only for a game with a `chat`. */
  readonly handlers: ReplayHandlers & ChatHandlers;
}

/** Runs a game's matches in the lobby's rooms, each on the rules and content that it began with. */
export async function serveLifecycle<State, Command extends Action, Settings, Content, GameView, Frame>(
  service: Service,
  served: Served<Content, GameView, Frame> & {
    readonly game: MatchRules<State, Command, Settings, Content, NoInfer<GameView>, NoInfer<Frame>>;
    /** The game of turns that `game` was made from, when it is that one which `src/rules/` exports. */
    readonly ofTurns?: unknown;
  },
): Promise<Matches<Command, GameView>> {
  const { name, game, ofTurns, answer, frame, content, settingsForm, joinedBy } = served;
  const contents = service.contents<Content>(frozen);
  const contentHash = content === undefined ? "" : await contents.put(content);
  const sources = ofTurns ? { game: ofTurns, turns, lifecycle } : { game, lifecycle };
  const rules = (own: typeof sources): Lifecycle<State, Command, Settings, Content, GameView, Frame> =>
    own.lifecycle(name, (own.turns?.(own.game as never) ?? own.game) as typeof game);
  const matches = await service.pinnedStreams({
    kind: "match",
    sources,
    rules,
    announce: (before: Match<State> | null, after: Match<State> | null, own: unknown) =>
      (own as ReturnType<typeof rules>).turnChange?.(before as never, after as never),
    summarize: (match: Match<State> | null) => (match ? summaryOf(match) : undefined),
    content(match: Match<State> | null) {
      const hash = match?.contentHash || contentHash;
      return hash ? contents.get(hash) : (undefined as Content);
    },
  });

  service.personalData.addStreams("matches", matches, {
    version: 2,
    joinedBy: {
      MatchOpened: ({ seats }: MatchOpened) => peopleIn(seats),
      SeatTakenOver: (seat: SeatTakenOver) => peopleIn([seat]),
      ...joinedBy,
    } as Record<string, (event: unknown) => string[]>,
    export: (match, playerId, rules) => rules.exported(match, playerId),
  });

  const changeHost = ({ matchId, hostId }: RoomHostChanged, call: Call): Promise<unknown> =>
    matches.execute(call, matchId, { type: "ReplaceHost", hostId });
  await serveRooms(service, {
    game: name,
    minSeats: game.seats.min,
    maxSeats: game.seats.max,
    seatsAgainstBots: game.seats.againstBots,
    allowsSpectators: game.allowsSpectators ?? false,
    closesChat: game.closesChat ?? false,
    settings: game.settings.message,
    defaultSettings: game.settings.defaults as never,
    publicSettings: game.settings.shown as never,
    settingsForm,
    start: (room, call) => matches.execute(call, room.matchId, { type: "OpenMatch", ...room, contentHash }),
    reissueSeat: ({ matchId, seat, to }, call) => matches.execute(call, matchId, { type: "ReissueSeat", seat, to }),
    ...("HostReplaced" in game.events && { changeHost }),
  });

  const replays = new Replays(service, matches, (rules) => ({ frame, ...rules.replay }));
  const chat =
    game.chat &&
    serveChat(
      service,
      (matchId, playerId) =>
        matches.view(matchId, (match, { rules }) =>
          found(rules.chat(match, playerId)).map((channel) => ({
            ...channel,
            writerIds: everSeated(found(match ?? undefined)),
          })),
        ),
      (matchId) => matches.open(matchId).then(({ state, rules }) => !rules.replay.isOver(state)),
    );
  return {
    view: (matchId, playerId) =>
      matches.view(matchId, (match, { rules, complete }) => complete(answer, found(rules.view(match, playerId)))),
    execute: (call, matchId, command) =>
      matches.execute(call, matchId, { ...command, playerId: call.playerId } as unknown as Command),
    handlers: { ...replays.handlers, ...(chat as ChatHandlers) },
  };
}

function summaryOf({ seats, ending }: Match<unknown>): MatchSummary {
  const playerIds = seats.map(({ playerId }) => playerId);
  const state = !ending ? MatchState.PLAYING : ending.aborted ? MatchState.ABANDONED : MatchState.FINISHED;
  return { playerIds, state, winnerIds: playerIds.filter((_, seat) => ending?.seats[seat]?.won) };
}

function everSeated({ seats, formerHolders }: Match<unknown>): string[] {
  return [...peopleIn(seats), ...formerHolders.map(({ playerId }) => playerId).filter((id) => !BOT_ID.test(id))];
}

function found<Seen>(seen: Seen | undefined): Seen {
  if (seen === undefined) throw RefusalError.from(NOT_FOUND);
  return seen;
}
