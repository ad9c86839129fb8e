import { type Decider, type Refused, refuse } from "@orrery/rules";
import { reconsider } from "./bots/turns.ts";
import { clock } from "./clock.ts";
import { Draft } from "./draft.ts";
import { evolve } from "./evolve.ts";
import { finishIfPeopleReady } from "./flow.ts";
import { obey } from "./host.ts";
import { hasStarted, type Match, NO_MATCH, RULES_VERSION, seatOf } from "./match.ts";
import type { MatchCommand, MatchEvent } from "./messages.ts";
import { play } from "./moves.ts";
import { reseat } from "./seating.ts";
import type { Presets } from "./table/preset.ts";
import { start } from "./table/start.ts";

/** Only `StartMatch` reads the presets: its event holds the deck, the house rules and the timers. */
export const lycantyr: Decider<Match, MatchCommand, MatchEvent, Presets> = {
  initial: NO_MATCH,
  decide(match, command, context) {
    const draft = new Draft(match, context);
    const refusal = command.type === "StartMatch" ? start(draft, command, context.content) : handle(draft, command);
    return refusal ?? { accepted: true, events: draft.events };
  },
  evolve,
  clock,
  understands: (match) => match.setup.rulesVersion <= RULES_VERSION,
};

function handle(draft: Draft, command: Exclude<MatchCommand, { type: "StartMatch" }>): Refused | undefined {
  const { match } = draft;
  if (!hasStarted(match)) return refuse("match_not_found", "There is no such match");
  if (match.end) return refuse("match_over", "The match is over");
  if (command.type === "GiveSeatToBot" || command.type === "ReissueSeat" || command.type === "HandOver") {
    return reseat(draft, command);
  }
  if (command.type !== "Choose" && command.type !== "UsePower" && command.type !== "Say") {
    return command.playerId === match.setup.hostId
      ? obey(draft, command)
      : refuse("not_host", "Only the host can do that");
  }

  const seat = seatOf(match, command.playerId);
  if (!seat) return refuse("not_seated", "You have no seat in this match");
  const refusal = play(draft, seat, command);
  if (refusal || match.turn.pausedAtMs !== undefined) return refusal;
  reconsider(draft, seat, command);
  if (command.type === "Choose") finishIfPeopleReady(draft);
  return undefined;
}
