import type { Tagged } from "@orrery/rules";
import { type Closed, closed, reported, wonBy } from "../result.ts";
import { achieved, earning } from "../rewards.ts";
import type { Action, Match, MatchRules } from "./definition.ts";

type Paying<State> = Pick<MatchRules<State, Action, unknown, unknown, unknown>, "coins" | "achievements" | "winCause">;

export function aborted({ seats }: Match<unknown>): Closed {
  return { ...closed({ ...wonBy([], seats.length), ranked: false }), aborted: true };
}

/** The room's report and the rewards that follow a match's last event. */
export function settlement<State>(name: string, game: Paying<State>, match: Match<State>, ending: Closed): Tagged[] {
  if (ending.seats.length !== match.seats.length) {
    throw new Error(`The game gave ${ending.seats.length} results for the match's ${match.seats.length} seats`);
  }
  const people = ending.seats.flatMap((result, seat) => {
    const holder = match.seats[seat];
    const playerId = result.creditedId ?? (holder?.bot ? undefined : holder?.playerId);
    return playerId ? [{ ...result, playerId, seat }] : [];
  });
  const paid = ending.aborted ? [] : people.filter(({ idle }) => !idle);
  const win = { cause: `${name}:${game.winCause ?? "win"}:${match.matchId}`, reason: `${name}.win`, coins: game.coins };
  return [
    reported(match, people, ending.ranked),
    ...paid.flatMap(({ playerId, seat, ...result }) =>
      achieved({ game: name, playerId }, game.achievements ?? {}, match.state, seat, result),
    ),
    ...paid.filter(({ won }) => won && game.coins > 0).map(({ playerId }) => earning({ playerId, ...win })),
  ];
}
