import type { Skill, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Icon, Meter } from "#kit";
import { KindBadge } from "../art/emblems.tsx";
import { kindName } from "../kinds.ts";
import { t as common } from "../messages.ts";
import { rankNames } from "../names.ts";
import { t } from "./messages.ts";

/** The player's level in a world, and their rank in each kind of challenge. */
export function Skills({ world, skills }: { world: WorldSummary; skills: readonly Skill[] }): JSX.Element {
  const { level = 1, completedCells = 0, levelFromCells = 0, nextLevelAtCells = 0 } = world.progress ?? {};
  return (
    <ul class="territory-skills">
      <li>
        <Icon name="flag" />
        <strong>{common.level(level)}</strong>
        <span>{common.points(world.progress?.totalScore ?? 0)}</span>
        <Meter
          label={common.level(level)}
          value={completedCells - levelFromCells}
          max={nextLevelAtCells - levelFromCells}
        />
        <p>{t.toLevel(nextLevelAtCells - completedCells, level + 1)}</p>
      </li>
      {skills.map(({ kind, rank, points, rankFromPoints, nextRankAtPoints, bestScore }) => {
        const span = nextRankAtPoints ? nextRankAtPoints - rankFromPoints : 1;
        const ahead = nextRankAtPoints ? t.toRank(nextRankAtPoints - points) : t.topRank;
        return (
          <li key={kind}>
            <KindBadge kind={kind} />
            <strong>{kindName(kind)}</strong>
            <span>{rankNames.all[rank]}</span>
            <Meter label={kindName(kind)} value={nextRankAtPoints ? points - rankFromPoints : 1} max={span} />
            <p>
              {rank === 0 ? t.noRank : ahead}
              {bestScore > 0 && ` · ${common.best(bestScore)}`}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
