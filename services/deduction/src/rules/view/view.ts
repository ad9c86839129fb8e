import { MatchView, Viewer } from "@orrery/protocol/deduction/v1/view";
import { everyone, isReplaced, isVote, type Match, type Seat, seatOf } from "../match.ts";
import { chatsFor, journalFor, promptFor, roleCardOf } from "./private.ts";
import { accountOf, seatViews, tableView } from "./public.ts";

export function viewFor(match: Match, playerId: string): MatchView {
  if (isReplaced(match, playerId)) return MatchView.create({ viewer: Viewer.REPLACED });
  return viewFrom(match, seatOf(match, playerId));
}

/** The one filter: every view, a bot's too, is built here from permitted fields. */
export function viewFrom(match: Match, seat: Seat | undefined): MatchView {
  const { step, dueAtMs, pausedAtMs, choices } = match.turn;
  const me = seat && roleCardOf(match, seat);
  const showsReady = !match.end && isVote(step);
  return {
    viewer: seat ? Viewer.PLAYER : Viewer.SPECTATOR,
    table: tableView(match.setup),
    seats: seatViews(match),
    step,
    dueAtMs: match.end || pausedAtMs !== undefined ? 0 : dueAtMs,
    pausedWithMs: pausedAtMs === undefined ? undefined : Math.max(0, dueAtMs - pausedAtMs),
    ready: showsReady ? everyone(match).filter((id) => choices[id]?.ready) : [],
    mayor: match.mayor,
    motions: match.motions,
    journal: journalFor(match, seat),
    chats: chatsFor(match, seat),
    me,
    prompt: seat && me && promptFor(match, seat, me.allies),
    account: accountOf(match),
  };
}
