import { type Cli, counted, table } from "@orrery/cli";
import { AtlasServiceDefinition, QuestionSource, type WorldDescription } from "@orrery/protocol/territory/v1/atlas";

export async function describeWorlds(cli: Cli): Promise<WorldDescription[]> {
  const territory = await cli.connect("territory");
  return (await territory.call(AtlasServiceDefinition, "describeWorlds", {})).worlds;
}

export function questionsInWords({ questionCount, questionSource }: WorldDescription): string {
  const questions = counted(questionCount, "question");
  if (questionSource === QuestionSource.OWN) return questions;
  return `${questions} borrowed from ${questionSource === QuestionSource.BUILT_IN ? "the built-in world" : "an earlier import"}`;
}

export async function listWorlds(cli: Cli): Promise<void> {
  const worlds = await describeWorlds(cli);
  const rows = worlds.map((world) => [
    world.worldId,
    world.name,
    world.resolution,
    world.cellCount,
    questionsInWords(world),
    world.organiserId,
  ]);
  cli.print({ worlds }, table([["Id", "Name", "Resolution", "Cells", "Questions", "Organiser"], ...rows]));
}
