import { type Attempt, CellState, type Result } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Icon } from "#kit";
import { KindBadge, MarkBadge } from "../art/emblems.tsx";
import { StateBadge } from "../art/hex.tsx";
import { artifactWords, rankNames } from "../names.ts";
import { t } from "./messages.ts";

/** All that a pass brought besides coins. */
export function Gains({ attempt, result }: { attempt: Attempt; result: Result }): JSX.Element {
  const opened = result.openedCellIds.length;
  return (
    <p class="territory-gains">
      {result.fragments.map(({ artifact, number }) => (
        <span key={artifact + number} class="chip territory-find">
          <MarkBadge mark="fragment" /> {t.fragment(artifactWords[artifact].name)}
        </span>
      ))}
      {opened > 0 && (
        <span class="chip">
          <StateBadge state={CellState.AVAILABLE} /> {t.opened(opened)}
        </span>
      )}
      {result.newChapter > 0 && (
        <span class="chip good">
          <Icon name="book" /> {t.newChapter(result.newChapter)}
        </span>
      )}
      {result.newLevel > 0 && <span class="chip good">{t.newLevel(result.newLevel)}</span>}
      {result.newSkillRank > 0 && (
        <span class="chip good">
          <KindBadge kind={attempt.kind} /> {t.newRank(rankNames.all[result.newSkillRank] ?? "")}
        </span>
      )}
      {result.previousBest > 0 && (attempt.score?.total ?? 0) > result.previousBest && (
        <span class="chip good">{t.newBest}</span>
      )}
      {result.cellState !== CellState.MASTERED && (
        <span class="chip">
          <StateBadge state={CellState.MASTERED} /> {t.toMastery(attempt.masteryScore)}
        </span>
      )}
    </p>
  );
}
