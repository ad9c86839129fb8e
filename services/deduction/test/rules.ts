import type { Match as Served } from "@orrery/match/rules";
import type { TableSettings } from "@orrery/protocol/deduction/v1/table";
import type { Decider, Tagged } from "@orrery/rules";
import { matchRules } from "../src/rules/lycantyr.ts";
import { type Match, NO_MATCH } from "../src/rules/match.ts";
import type { Presets } from "../src/rules/table/preset.ts";

/** A player's command, or the room's. */
export type Command = Parameters<typeof matchRules.decide>[1];

type Around = Omit<Served<Match, TableSettings>, "state">;

function served({ around, ...state }: Match & { around?: Around }): Served<Match, TableSettings> | null {
  return around ? { ...around, state } : null;
}

/** The whole rules, turned inside out: a test reads the game's own state, which carries the lifecycle's along. */
export const lycantyr: Required<Decider<Match, Command, Tagged, Presets>> = {
  initial: NO_MATCH,
  decide: (match, command, context) => matchRules.decide(served(match), command, context),
  evolve(match, event) {
    const { state, ...around } = matchRules.evolve(served(match), event) as Served<Match, TableSettings>;
    return { ...state, around };
  },
  understands: (match) => matchRules.understands?.(served(match)) ?? true,
  clock: {
    deadlines: (match) => matchRules.clock.deadlines(served(match)),
    expire: (match, step, context) => matchRules.clock.expire(served(match), step, context),
    abort: (match, step, context) => matchRules.clock.abort?.(served(match), step, context) ?? [],
  },
};

export function exportFor(match: Match, playerId: string): object | undefined {
  return matchRules.exported(served(match), playerId);
}

export function toBot(seat: number): Command {
  return { type: "ReissueSeat", seat, to: { playerId: `bot-${seat}`, bot: true } };
}

export function toPlayer(seat: number, playerId: string): Command {
  return { type: "ReissueSeat", seat, to: { playerId, bot: false } };
}
