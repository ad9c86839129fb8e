import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Match, Viewer } from "../lifecycle/definition.ts";
import type { AnyGame } from "./game.ts";
import { BOT_PAUSE_MS } from "./progress.ts";
import type { Values } from "./settings.ts";
import { awaited, type Turn } from "./state.ts";

/** The answer of a game's `GetMatch`. */
export interface Seen<View> {
  readonly match: MatchView;
  readonly view: View;
}

export type TurnMatch<State> = Match<Turn<State>, Values>;

export function secondsOf<State>(game: AnyGame<State>, { state, settings }: TurnMatch<State>): number {
  return state.seconds || (settings.turnSeconds as number) || game.turnSeconds;
}

export function winnersOf({ ending }: Match<unknown>): number[] | undefined {
  return ending?.seats.flatMap(({ won }, seat) => (won ? [seat] : []));
}

export function seenBy<State, View>(
  game: AnyGame<State, unknown, View>,
  match: TurnMatch<State>,
  viewer: Viewer,
): Seen<View> {
  const { roomId, seats, ending, state: turn } = match;
  const { seat = -1 } = viewer;
  const waiting = ending ? [] : awaited(game, turn);
  const own = ending?.seats[seat];
  const rewards = match.rewards.filter(({ playerId }) => playerId === seats[seat]?.playerId);
  const isPlaying = !ending && turn.movers.includes(seat) && !game.isOut?.(turn.game, seat);
  return {
    match: {
      roomId,
      seats: [...seats],
      seat: viewer.seat,
      turn: turn.turn,
      window: ending ? "" : turn.window,
      waiting,
      canRevise: turn.revisable && isPlaying && !waiting.includes(seat),
      openedAtMs: turn.botsAtMs - (turn.botPauseMs ?? game.botPauseMs ?? BOT_PAUSE_MS),
      dueAtMs: ending ? 0 : turn.dueAtMs,
      turnSeconds: secondsOf(game, match),
      over: ending !== undefined,
      aborted: ending?.aborted ?? false,
      winners: winnersOf(match) ?? [],
      results: ending?.seats.map(({ won, drew, team, score }) => ({ won, drew, team, score })) ?? [],
      coins: rewards.find(({ kind }) => kind === RewardKind.EARN)?.coins ?? 0,
      achievements: rewards.filter(({ kind }) => kind === RewardKind.BONUS).map(({ reason }) => reason),
      wonIdly: own?.won ? (own.idle ?? !turn.played.includes(seat)) : undefined,
    },
    view: game.view(turn.game, viewer),
  };
}
