import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Chart } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { z } from "zod";
import { planProblem } from "../rules/plan-problem.ts";
import { anyText, type Spot, spot } from "./schemas.ts";

const KINDS = {
  spirit_maze: ChallengeKind.SPIRIT_MAZE,
  sentinel_gaze: ChallengeKind.SENTINEL_GAZE,
  cosmic_collector: ChallengeKind.COSMIC_COLLECTOR,
};
const ARTIFACTS = { codex: Artifact.CODEX, eye: Artifact.EYE, compass: Artifact.COMPASS };
const keyOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);

/** Sizes and wording are left to `planProblem`. */
export const planSeed = z.strictObject({
  miniGames: z.record(keyOf(KINDS), z.array(spot)),
  cells: z.array(
    z.strictObject({
      at: spot,
      description: anyText.optional(),
      requires: z.array(spot).default([]),
      refreshHours: z.int().min(0).default(0),
    }),
  ),
  chapters: z.array(
    z.strictObject({ opensAfterCells: z.int().min(0), regions: z.array(z.string()), title: anyText, story: anyText }),
  ),
  epilogue: anyText,
  artifacts: z.array(
    z.strictObject({
      artifact: keyOf(ARTIFACTS),
      site: spot,
      fragments: z.array(z.strictObject({ at: spot, clue: anyText.optional() })),
    }),
  ),
});

/** A cell with no mini-game is a quiz: nothing is left to chance in this world. */
export function planOf(seed: z.infer<typeof planSeed>, chart: Chart, cellAt: (at: Spot, what: string) => string): Plan {
  const kinds = new Map(
    Object.entries(KINDS).flatMap(([name, kind]) =>
      seed.miniGames[name as keyof typeof KINDS].map((at) => [cellAt(at, name), kind] as const),
    ),
  );
  const details = new Map(seed.cells.map((cell) => [cellAt(cell.at, "cells"), cell]));
  const stray = seed.chapters
    .flatMap(({ regions }) => regions)
    .find((id) => !chart.regions.some(({ regionId }) => regionId === id));
  if (stray) throw new Error(`chapters: there is no region "${stray}"`);
  const plan = Plan.fromPartial({
    cells: chart.cells.map(({ cellId }) => {
      const { description, requires = [], refreshHours = 0 } = details.get(cellId) ?? {};
      const requiredCellIds = requires.map((at) => cellAt(at, "requires"));
      return { cellId, kind: kinds.get(cellId) ?? ChallengeKind.QUIZ, description, requiredCellIds, refreshHours };
    }),
    chapters: seed.chapters.map(({ regions, ...chapter }) => ({ ...chapter, regionIds: regions })),
    epilogue: seed.epilogue,
    artifacts: seed.artifacts.map(({ artifact, site, fragments }) => ({
      artifact: ARTIFACTS[artifact],
      siteCellId: cellAt(site, artifact),
      fragments: fragments.map(({ at, clue }) => ({ cellId: cellAt(at, artifact), clue })),
    })),
  });
  const problem = planProblem(chart, plan, 0);
  if (problem) throw new Error(`the plan cannot be played: ${problem.message}`);
  return plan;
}
