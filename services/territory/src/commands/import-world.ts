import { type Cli, counted, Failure, fromFile, readImport, textRead } from "@orrery/cli";
import { inLanguage, oneLine } from "@orrery/files";
import {
  AtlasServiceDefinition,
  ImportOutcome,
  QuestionSource,
  type WorldDescription,
} from "@orrery/protocol/territory/v1/atlas";
import { textProblem } from "@orrery/rules";
import { extentOf } from "../importing/ground.ts";
import { readShapes } from "../importing/outline-file.ts";
import type { Shapes } from "../importing/shapes.ts";
import { namesOn, survey } from "../importing/survey.ts";
import { overlap } from "../rules/atlas.ts";
import { MAX_NAME_CHARACTERS } from "../rules/limits.ts";
import { findOrganiser, giveWorld } from "./custody.ts";
import { reviewImport, withEffects } from "./effects.ts";
import { withSkipped } from "./files.ts";
import { describeWorlds, questionsInWords } from "./worlds.ts";

interface Options {
  readonly resolution?: number;
  readonly name?: string;
  readonly world?: string;
  readonly organiser?: string;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly effects?: boolean;
}

const VERBS: Partial<Record<ImportOutcome, string>> = {
  [ImportOutcome.CREATED]: "Created",
  [ImportOutcome.UPDATED]: "Updated",
};

/** A world keeps its resolution unless told otherwise, since a redrawn outline could tip the choice to another. */
function earlierEdition(
  worlds: WorldDescription[],
  shapes: Shapes,
  name: string,
  id?: string,
): WorldDescription | undefined {
  if (id) return worlds.find(({ worldId }) => worldId === id);
  const bounds = extentOf(shapes);
  return worlds.find(
    (world) => !world.builtIn && !world.organiserId && world.name === name && overlap(world.bounds, bounds),
  );
}

export async function importWorld(cli: Cli, path: string, options: Options): Promise<void> {
  const file = await readImport(path, options.encoding);
  const shapes = fromFile(file, readShapes);
  const worlds = options.dryRun ? [] : await describeWorlds(cli);
  const earlier = earlierEdition(worlds, shapes, oneLine(options.name ?? shapes.name), options.world);
  const name = oneLine(options.name ?? earlier?.name ?? shapes.name);
  const problem = textProblem(name, MAX_NAME_CHARACTERS);
  if (problem) throw new Failure(`The world's name ${problem}. Give another with --name.`);

  const { chart, skipped, notes } = fromFile(file, () => survey(shapes, options.resolution ?? earlier?.resolution));
  const { resolution } = chart;
  const [cells, names] = [chart.cells.map(({ cellId }) => cellId), namesOn(chart)];
  const report = {
    name,
    encoding: file.encoding,
    resolution,
    cells,
    names,
    skipped: inLanguage(skipped, "en"),
    notes: inLanguage(notes, "en"),
  };
  const told = (summary: string): string =>
    withSkipped([summary, ...textRead(file, [...new Set([name, ...names])])], skipped, notes);
  const extras = Object.entries({ region: chart.regions, "named point": chart.places, crossing: chart.crossings })
    .filter(([, items]) => items.length > 0)
    .map(([noun, items]) => counted(items.length, noun));
  const size = [`${counted(chart.cells.length, "cell")} at resolution ${resolution}`, ...extras].join(", ");
  if (options.dryRun) return cli.print(report, told(`${name} would have ${size}. Nothing was imported.`));

  const request = { name, chart, worldId: options.world ?? "" };
  if (options.effects) return reviewImport(cli, { world: request, questions: undefined });
  const organiserId = options.organiser && (await findOrganiser(cli, options.organiser));
  const territory = await cli.connect("territory");
  const { world, outcome, effects } = await territory.call(AtlasServiceDefinition, "importWorld", request);
  if (!world) throw new Error("The service did not say which world it made");
  const ofQuestions =
    world.questionSource === QuestionSource.OWN ? "" : " Give it its own with `orrery import quiz FILE`.";
  const advice = organiserId ? `\n${await giveWorld(cli, world.worldId, organiserId)}` : ofQuestions;
  const summary = `${VERBS[outcome] ?? "No change to"} ${name} (id ${world.worldId}): ${size}.\nIt plays ${questionsInWords(world)}.${advice}`;
  cli.print({ worldId: world.worldId, effects, ...report }, told(withEffects(summary, effects)));
}
