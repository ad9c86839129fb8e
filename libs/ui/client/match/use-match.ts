import { followMatch, isRefusal, type Seen } from "@orrery/sdk";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain, orrery, type Remote, toast } from "#kit";
import type { BoardProps, MatchGame } from "./board.ts";
import { refusals } from "./messages.ts";

export type Playing = Pick<BoardProps<unknown, unknown>, "pending" | "play" | "playOutOfTurn">;

/** The SDK's match, with its refusals in the player's words. */
export function useMatch(game: MatchGame, matchId: string): Playing & { remote: Remote<Seen<unknown>> } {
  const [round, setRound] = useState(0);
  const followed = useMemo(() => followMatch(orrery, game.service, matchId), [game.service, matchId, round]);
  const [, redraw] = useState<unknown>(undefined);
  useLayoutEffect(() => followed.subscribe(redraw), [followed]);
  const { match, view, pending, refusal, problem, isServiceDown } = followed.getSnapshot();

  useLayoutEffect(() => {
    // The welcome screen explains an ended session.
    if (refusal && !isRefusal(refusal, "unauthenticated"))
      toast(explain(refusal, { ...refusals, ...game.text }), "bad");
  }, [refusal]);

  return {
    pending,
    play: (move) => void followed.play(move as object, match?.turn),
    playOutOfTurn: (move) => void followed.playOutOfTurn(move as object, match?.turn),
    remote: {
      value: match && { match, view },
      problem: problem && explain(problem, refusals),
      code: problem?.code,
      isStale: isServiceDown,
      reload: () => setRound(round + 1),
    },
  };
}
