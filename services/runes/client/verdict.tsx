import type { ArenaView, Outcome } from "@orrery/protocol/runes/v1/runes";
import type { ComponentChildren, JSX } from "preact";
import { Sparks, useTapGuard, words } from "#kit";
import { PaidAchievements, Payout } from "#wallet";
import { t } from "./text/arena.ts";

interface VerdictProps {
  readonly matchId: string;
  readonly arena: ArenaView;
  readonly outcome: Outcome;
  readonly names: readonly string[];
  /** What to do next. */
  readonly children: ComponentChildren;
}

export function Verdict({
  matchId,
  arena,
  outcome: { winnerSeat, drawnSeats, coins, aborted, feats },
  names,
  children,
}: VerdictProps): JSX.Element {
  useTapGuard("verdict");
  const hasWon = winnerSeat === arena.seat;
  const title = hasWon ? t.victory : drawnSeats.includes(arena.seat) ? t.draw : t.defeat;
  return (
    <div class="runes-verdict stack centred" role="status">
      {hasWon && <Sparks />}
      {!aborted && <h2>{title}</h2>}
      <p>
        {aborted ? (
          words.aborted
        ) : winnerSeat === undefined ? (
          t.drawAbout
        ) : hasWon ? (
          t.victoryAbout
        ) : (
          <>
            <bdi>{names[winnerSeat]}</bdi> {t.wins}
          </>
        )}
      </p>
      {coins > 0 && <Payout amount={coins} causes={[`runes:win:${matchId}`]} />}
      {feats && <PaidAchievements {...feats} />}
      {arena.combinations.length > 0 && (
        <a class="small" href="/runes/codex">
          {t.combined(arena.combinations.length)}
        </a>
      )}
      <div class="row centred">{children}</div>
    </div>
  );
}
