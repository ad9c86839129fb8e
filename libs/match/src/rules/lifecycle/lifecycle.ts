import {
  accept,
  type Clock,
  type Context,
  type Decider,
  type Decision,
  fold,
  refuse,
  type Tagged,
} from "@orrery/rules";
import type { Closed } from "../result.ts";
import type { Action, EventTable, Match, MatchRules } from "./definition.ts";
import { aborted, settlement } from "./ending.ts";
import { type OpenMatch, open, type ReissueSeat, reissue } from "./seating.ts";
import { type Sight, sightOf } from "./sight.ts";
import { type TurnChange, turnChanges } from "./slow-turns.ts";
import { checkNames, evolveMatch, LIFECYCLE_EVENTS, seatOf } from "./state.ts";

/** From the lobby, which has checked who is asking. */
export type RoomOrder<Settings> =
  OpenMatch<Settings> | ReissueSeat | { readonly type: "ReplaceHost"; readonly hostId: string };

/**
 * All that a service does with a match. Matches keep the one that they began with, so today's handlers call those of
 * every earlier release: add members, and change none.
 */
export interface Lifecycle<State, Command, Settings, Content, View, Frame>
  extends Decider<Match<State, Settings> | null, Command | RoomOrder<Settings>, Tagged, Content>,
    Sight<Match<State, Settings> | null, View, Frame> {
  readonly events: EventTable;
  readonly clock: Clock<Match<State, Settings> | null, Tagged, Content>;
  /** Earlier rules lack it, and their matches tell nobody of a turn. */
  turnChange?(before: Match<State, Settings> | null, after: Match<State, Settings> | null): TurnChange | undefined;
}

export const NOT_FOUND = refuse("match_not_found", "You have no seat in such a match.");

/** A game's rules with opening, seats, the host and the ending around them. Its rewards carry `name`. */
export function lifecycle<State, Command extends Action, Settings, Content, View, Frame>(
  name: string,
  game: MatchRules<State, Command, Settings, Content, View, Frame>,
): Lifecycle<State, Command, Settings, Content, View, Frame> {
  type Played = Match<State, Settings> | null;
  checkNames(game.events, LIFECYCLE_EVENTS);
  const { clock } = game;
  const evolve = (match: Played, event: Tagged): Played => evolveMatch(game, match, event);

  function settled(before: Played, events: readonly Tagged[]): readonly Tagged[] {
    const ending = events.find((event): event is Closed => event.type === "MatchClosed");
    const match = ending && fold({ evolve }, before, events);
    return match ? [...events, ...settlement(name, game, match, ending)] : events;
  }

  function decide(match: Played, command: Command | RoomOrder<Settings>, context: Context<Content>): Decision<Tagged> {
    const order = command as RoomOrder<Settings>;
    if (order.type === "OpenMatch") {
      return match ? refuse("already_started", "This match has already started.") : open(game, order, context);
    }
    const isStranger = match && "playerId" in command && seatOf(match, command.playerId) === undefined;
    if (!match || (isStranger && !game.allowsSpectators)) return NOT_FOUND;
    if (match.ending) return refuse("match_over", "The match is over.");
    if (order.type === "ReissueSeat") return reissue(game, match, order, context);
    if (order.type !== "ReplaceHost") return game.decide(match, command as Command, context);
    return { accepted: true, events: [{ ...order, type: "HostReplaced" }] };
  }

  return {
    events: { ...game.events, ...LIFECYCLE_EVENTS },
    initial: null,
    decide(match, command, context) {
      const decision = decide(match, command, context);
      return decision.accepted ? accept<Tagged>(...settled(match, decision.events)) : decision;
    },
    evolve,
    clock: {
      deadlines: (match) => (match && !match.ending ? clock.deadlines(match) : []),
      expire: (match, step, context) =>
        match && !match.ending && clock.deadlines(match).some((pending) => pending.step === step)
          ? settled(match, clock.expire(match, step, context))
          : [],
      ...(clock.extend && { extend: clock.extend }),
      abort: (match, step, context) =>
        match ? settled(match, [...(clock.abort?.(match, step, context) ?? []), aborted(match)]) : [],
    },
    turnChange: turnChanges(name, game.slowTurn),
    understands: (match) => !match || match.rulesVersion <= game.version,
    ...sightOf(game),
  };
}
