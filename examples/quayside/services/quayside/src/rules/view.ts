import type { Viewer } from "@orrery/match/rules";
import type { View } from "@orrery/protocol/quayside/v1/game";
import { isOver, roundOf, type State } from "./state.ts";

/** Names each field that may be shown, so that a secret added to the state later stays one. */
export function view(state: State, { seat, sees }: Viewer): View {
  const { rounds, teams, piles, places, claim, news } = state;
  // Partners share their secrets, and the end of the match tells them all.
  const knows = (owner: number): boolean =>
    isOver(state) || places.some(({ team }, partner) => team === places[owner]?.team && sees(partner));
  return {
    ...{ seat, rounds, teams },
    round: roundOf(state),
    piles: [...piles],
    places: places.map(({ team, fish, hand, answer, caught, cleared, catches, bluffs }, at) => ({
      ...{ team, fish, caught, cleared, catches },
      hand: knows(at) ? hand : hand.map(() => ""),
      answer: knows(at) ? answer : undefined,
      bluffs: knows(at) ? bluffs : 0,
    })),
    claim: claim && { ...claim, card: knows(claim.seat) ? claim.card : "" },
    news: [...news],
  };
}
