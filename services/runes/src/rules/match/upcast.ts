import { closed, type LifecycleEvent, type TurnEvent } from "@orrery/match/rules";
import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import { MatchEnded, SeatReissued, TurnBegan, TurnExtended } from "@orrery/protocol/runes/v1/events";
import type { MessageOf } from "@orrery/rules";
import { type BoutEvent, type Match, standingIn } from "./state.ts";

/** Only release 0.1.0 wrote these. */
export const EARLIER_EVENTS = { TurnBegan, TurnExtended, SeatReissued, MatchEnded };

export function upcast(
  event: BoutEvent | MessageOf<typeof EARLIER_EVENTS>,
  match: Match | null,
): (BoutEvent | LifecycleEvent | TurnEvent)[] | undefined {
  if (!match) {
    if (event.type !== "MatchStarted") return undefined;
    const { mages: seats, settings, ...opening } = event;
    const opened = MatchOpened.create({ ...opening, seats, turnSeconds: settings?.turnSeconds });
    return [{ ...opened, type: "MatchOpened" }, event];
  }
  switch (event.type) {
    case "TurnBegan": {
      const waiting = standingIn(match.state.game).map(({ seat }) => seat);
      return [{ ...event, type: "TurnOpened", waiting, window: "", seconds: 0, revisable: true }];
    }
    case "TurnExtended":
      return [{ ...event, type: "TurnProlonged" }];
    case "SeatReissued":
      return [{ ...event, type: "SeatTakenOver" }];
    case "MatchEnded": {
      const seats = match.seats.map((_, seat) => ({
        won: seat === event.winnerSeat,
        drew: event.drawnSeats.includes(seat),
      }));
      return [{ ...closed({ seats }), aborted: event.aborted ?? false }];
    }
    default:
      return undefined;
  }
}
