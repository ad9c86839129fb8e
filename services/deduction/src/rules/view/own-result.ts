import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { isPlayedOutByPerson, type Match } from "../match.ts";

/** Adds to the final account what the match brought this viewer. */
export function withOwnResult(
  view: MatchView,
  match: Match,
  rewards: readonly RewardEarned[],
  playerId: string,
): MatchView {
  const seat = view.account && match.seats.find((each) => each.playerId === playerId && isPlayedOutByPerson(each));
  if (!view.account || !seat) return view;
  const bonuses = rewards.filter((reward) => reward.playerId === playerId && reward.kind === RewardKind.BONUS);
  const feats = { reasons: bonuses.map(({ reason }) => reason), sinceMs: match.turn.openedAtMs };
  return { ...view, account: { ...view.account, ownSeat: seat.id, feats } };
}
