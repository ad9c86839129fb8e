import { type Attempt, CellState, type Result } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Icon } from "#kit";
import { KindBadge, MarkBadge } from "../art/emblems.tsx";
import { StateBadge } from "../art/hex.tsx";
import { artifactWords, rankNames } from "../names.ts";
import { lesserFinds } from "./finds.ts";
import { t } from "./messages.ts";

/** All that a result brought besides coins and its `Discovery`. `pass` is the player's own, which they may not have in a team. */
export function Gains({ result, pass }: { result: Result; pass?: Attempt }): JSX.Element {
  const opened = result.openedCellIds.length;
  return (
    <p class="territory-gains">
      {lesserFinds(result).map(({ artifact }, at) => (
        <span key={at} class="chip territory-find">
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
      {pass && result.newSkillRank > 0 && (
        <span class="chip good">
          <KindBadge kind={pass.kind} /> {t.newRank(rankNames.all[result.newSkillRank] ?? "")}
        </span>
      )}
      {result.previousBest > 0 && (pass?.score?.total ?? 0) > result.previousBest && (
        <span class="chip good">{t.newBest}</span>
      )}
      {pass && result.cellState === CellState.COMPLETED && (
        <span class="chip">
          <StateBadge state={CellState.MASTERED} /> {t.toMastery(pass.masteryScore)}
        </span>
      )}
    </p>
  );
}
