import type { ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import { MatchEnded } from "@orrery/protocol/deduction/v1/events";
import { deedsOf } from "../evolve.ts";
import type { Match, Seat } from "../match.ts";
import { chatsFor } from "./private.ts";
import { seatViews } from "./public.ts";
import { viewFrom } from "./view.ts";

/** Without the match's id, which would let a link's holder read what was typed in its chats. */
export function frameFrom(match: Match, seat: Seat | undefined): ReplayFrame {
  const view = viewFrom(match, seat);
  return { view: { ...view, table: view.table && { ...view.table, matchId: "", roomId: "" } }, journal: [], deeds: [] };
}

/** The spectator's view, with the cards and chats as open as the end makes them. */
export function fullFrame(match: Match): ReplayFrame {
  const { view } = frameFrom(match, undefined);
  const opened = { ...match, end: MatchEnded.create() };
  return {
    view: view && { ...view, seats: seatViews(opened), chats: chatsFor(opened, undefined) },
    journal: [...match.journal],
    deeds: deedsOf(match.turn),
  };
}
