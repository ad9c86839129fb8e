import { HostReplaced, MatchClosed, MatchOpened, SeatTakenOver } from "@orrery/protocol/platform/v1/match";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { RoomMatchEnded, RoomTurnChanged } from "@orrery/protocol/platform/v1/rooms";
import { frozen, type MessageOf, type Tagged } from "@orrery/rules";
import { closed, wonBy } from "../result.ts";
import type { Action, EventTable, Match, MatchRules } from "./definition.ts";

export const LIFECYCLE_EVENTS = {
  MatchOpened,
  SeatTakenOver,
  HostReplaced,
  MatchClosed,
  RewardEarned,
  RoomMatchEnded,
  RoomTurnChanged,
};
export type LifecycleEvent = MessageOf<typeof LIFECYCLE_EVENTS>;

type Evolving<State, Settings> = Pick<
  MatchRules<State, Action, Settings, unknown, unknown>,
  "initial" | "events" | "settings" | "evolve" | "upcast"
>;

/** A game may list one of the kit's events, but not give its name to another. */
export function checkNames(own: EventTable, kit: EventTable): void {
  const taken = Object.keys(own).find((type) => type in kit && kit[type]?.$type !== own[type]?.$type);
  if (taken) throw new Error(`Every match has an event called ${taken}. Give the game's another name.`);
}

export function seatOf({ seats }: Match<unknown>, playerId: string): number | undefined {
  const seat = seats.findIndex((holder) => holder.playerId === playerId);
  return seat < 0 ? undefined : seat;
}

/** States and events are frozen, so a rule that changes one throws before it can reach any other match. */
export function evolveMatch<State, Settings>(
  game: Evolving<State, Settings>,
  before: Match<State, Settings> | null,
  stored: Tagged,
): Match<State, Settings> {
  let match = before;
  for (const event of game.upcast?.(stored, before) ?? [stored]) {
    match = evolveAround(game, match, event as LifecycleEvent);
    if (event.type in LIFECYCLE_EVENTS && !(event.type in game.events)) continue;
    match = { ...match, state: frozen(game.evolve(frozen(match.state), frozen(event))) };
  }
  return match as Match<State, Settings>;
}

function evolveAround<State, Settings>(
  game: Evolving<State, Settings>,
  match: Match<State, Settings> | null,
  event: LifecycleEvent,
): Match<State, Settings> {
  if (event.type === "MatchOpened") {
    const { type: _, turnSeconds, ...opened } = event;
    const settings = { ...game.settings.message.decode(event.settings), ...(turnSeconds > 0 && { turnSeconds }) };
    const state = structuredClone(game.initial);
    return frozen({ ...opened, settings, formerHolders: [], ending: undefined, rewards: [], state });
  }
  if (!match) throw new Error(`${event.type} came before the match was opened`);
  switch (event.type) {
    case "SeatTakenOver": {
      const { seat, playerId, bot } = event;
      const formerHolders = [...match.formerHolders, { seat, playerId: match.seats[seat]?.playerId ?? "" }];
      return { ...match, seats: match.seats.with(seat, { playerId, bot }), formerHolders };
    }
    case "HostReplaced":
      return { ...match, hostId: event.hostId };
    case "MatchClosed": {
      const { seats, ranked } = event.seats.length > 0 ? event : closed(wonBy(event.winners, match.seats.length));
      return { ...match, ending: { seats, ranked, aborted: event.aborted } };
    }
    case "RewardEarned":
      return match.ending ? { ...match, rewards: [...match.rewards, event] } : match;
    default:
      return match;
  }
}
