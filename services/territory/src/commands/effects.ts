import { type Cli, counted } from "@orrery/cli";
import { AtlasServiceDefinition, type ReviewImportRequest } from "@orrery/protocol/territory/v1/atlas";
import { type Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";

function inWords({ kind, count, players, artifact }: Effect): string {
  const [cells, questions, people] = [counted(count, "cell"), counted(count, "question"), counted(players, "player")];
  const treasure = artifact.replace(/ARTIFACT_(.)(.*)/, (_, first, rest) => first + rest.toLowerCase());
  const kept = players > 0 ? ` (completed by ${people}, whose points stay)` : "";
  const held = players > 0 ? ` (${people} on its trail, whose fragments stay)` : "";
  const lines: Record<EffectKind, string> = {
    [EffectKind.UNSPECIFIED]: "Another change",
    [EffectKind.CELLS_ADDED]: `Added to the map: ${cells}`,
    [EffectKind.CELLS_CUT]: `Cut from the map: ${cells}${kept}`,
    [EffectKind.START_MOVED]: "The start moves",
    [EffectKind.CHALLENGES_CHANGED]: `Another challenge on ${cells}${kept}`,
    [EffectKind.QUIZZES_CHANGED]: `Other questions on ${cells}${kept}`,
    [EffectKind.LOCKS_CHANGED]: `Other locks on ${cells}`,
    [EffectKind.CHECK_INS_CHANGED]: `Another check-in on ${cells}`,
    [EffectKind.TREASURE_ADDED]: `A new treasure: the ${treasure}`,
    [EffectKind.TREASURE_REMOVED]: `No room is left for the ${treasure}${held}`,
    [EffectKind.FRAGMENTS_MOVED]: `Moved: ${counted(count, "fragment")} of the ${treasure}${held}`,
    [EffectKind.SITE_MOVED]: `Moved: the site of the ${treasure}${held}`,
    [EffectKind.QUESTIONS_ADDED]: `Added: ${questions}`,
    [EffectKind.QUESTIONS_CORRECTED]: `Corrected: ${questions}`,
    [EffectKind.QUESTIONS_REMOVED]: `Removed: ${questions}`,
    [EffectKind.ANSWERS_REMARKED]: `Marked again in the reports: ${counted(count, "first answer")}`,
    [EffectKind.PASS_MARK_CHANGED]: "The pass mark changes",
  };
  return lines[kind];
}

export function withEffects(summary: string, effects: readonly Effect[]): string {
  return [summary, ...effects.map((effect) => `  ${inWords(effect)}`)].join("\n");
}

/** Prints what an import would change, and imports nothing. */
export async function reviewImport(cli: Cli, request: ReviewImportRequest): Promise<void> {
  const territory = await cli.connect("territory");
  const { worldId, effects } = await territory.call(AtlasServiceDefinition, "reviewImport", request);
  const verdict =
    effects.length > 0 ? `In ${worldId}, it would change this:` : "It would change nothing that is being played.";
  cli.print({ worldId: worldId || null, effects }, withEffects(`Nothing was imported. ${verdict}`, effects));
}
