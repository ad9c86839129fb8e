import { closed, type LifecycleEvent, type Match as Served } from "@orrery/match/rules";
import { HostChanged, SeatGivenToBot, SeatReissued } from "@orrery/protocol/deduction/v1/events";
import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import type { MessageOf } from "@orrery/rules";
import type { Match } from "./match.ts";
import type { MatchEvent } from "./messages.ts";
import { resultOf } from "./victory.ts";

/** Only release 0.1.0 wrote these. */
export const EARLIER_EVENTS = { HostChanged, SeatGivenToBot, SeatReissued };

export function upcast(
  event: MatchEvent | LifecycleEvent | MessageOf<typeof EARLIER_EVENTS>,
  match: Served<Match> | null,
): (MatchEvent | LifecycleEvent)[] | undefined {
  switch (event.type) {
    case "MatchStarted":
      return match ? undefined : [{ ...MatchOpened.create(event), type: "MatchOpened" }, event];
    case "HostChanged":
      return [{ ...event, type: "HostReplaced" }];
    case "SeatGivenToBot":
      // The log did not name the bot.
      return [{ ...event, type: "SeatTakenOver", playerId: `bot-at-${event.seat}`, bot: true }];
    case "SeatReissued":
      return [{ ...event, type: "SeatTakenOver", bot: false }];
    case "RoomMatchEnded":
      return match && !match.ending ? [closed(resultOf(match.state)), event] : undefined;
    default:
      return undefined;
  }
}
