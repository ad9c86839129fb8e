import { StandingChanged } from "@orrery/protocol/territory/v1/journey_events";
import { accept, type Decider, type MessageOf } from "@orrery/rules";

export const standingEvents = { StandingChanged };
export type StandingEvent = MessageOf<typeof standingEvents>;

/** Copies bans into this service's log, from which alone the leaderboards must be rebuilt. */
export const standingRules: Decider<StandingChanged, StandingChanged, StandingEvent> = {
  initial: { banned: false },
  decide: (state, { banned }) => (state.banned === banned ? accept() : accept({ type: "StandingChanged", banned })),
  evolve: (_, { banned }) => ({ banned }),
};
