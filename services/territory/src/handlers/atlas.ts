import {
  type AtlasServiceDefinition,
  ImportOutcome,
  type ImportQuestionsRequest,
  type ImportQuestionsResponse,
  type ImportWorldRequest,
  type ImportWorldResponse,
  type WorldDescription,
} from "@orrery/protocol/territory/v1/atlas";
import { textProblem } from "@orrery/rules";
import { type Call, type Handlers, RefusalError } from "@orrery/runtime";
import type { Importer } from "../importing/importer.ts";
import { type Atlas, type AtlasEntry, bankOf, findWorld, latestImported } from "../rules/atlas.ts";
import { mergeQuestions, questionProblem } from "../rules/bank.ts";
import { chartProblem } from "../rules/chart-problem.ts";
import { MAX_NAME_CHARACTERS } from "../rules/limits.ts";
import { destination, isSameEdition, worldToUpdate } from "../rules/publishing.ts";
import { plainText } from "../rules/text.ts";
import { ATLAS_ID, type Library } from "./library.ts";
import { MAX_CELLS_IN_PLACE } from "./studio/checker.ts";
import { custodyHandlers, describeOrganised } from "./studio/custody.ts";
import { checkQuestionCount } from "./studio/question-rows.ts";
import type { Db } from "./studio/tables.ts";

function describe(atlas: Atlas, entry: AtlasEntry, name: string): WorldDescription {
  const { worldId, resolution, cellCount, bounds, builtIn } = entry.edition;
  const { questionCount } = bankOf(atlas, entry);
  return {
    worldId,
    name,
    resolution,
    cellCount,
    bounds,
    questionCount,
    questionSource: entry.source,
    builtIn,
    organiserId: "",
  };
}

async function nameOf(library: Library, { edition }: AtlasEntry): Promise<string> {
  return (await library.titles.get(edition.titleHash)).name?.original ?? "";
}

async function importWorld(
  library: Library,
  importer: Importer,
  { name, chart, worldId }: ImportWorldRequest,
  call: Call<ImportWorldResponse>,
): Promise<ImportWorldResponse> {
  const ofName = textProblem(name, MAX_NAME_CHARACTERS);
  if (ofName) throw new RefusalError("invalid_name", `The world's name ${ofName}.`);
  const isLarge = chart && chart.cells.length > MAX_CELLS_IN_PLACE;
  const problem = chart ? await (isLarge ? importer.chartProblem(chart) : chartProblem(chart)) : "it is missing";
  if (problem || !chart) throw new RefusalError("invalid_map", `The map cannot be played: ${problem}.`);
  const edition = await library.putEdition({ name: plainText(name), description: undefined }, chart);
  const known = worldToUpdate(await library.atlas(), worldId, edition);
  if (known && "code" in known) throw RefusalError.from(known);
  const change = isSameEdition(known, edition) ? ImportOutcome.UNCHANGED : ImportOutcome.UPDATED;
  return library.atlases.execute(call, ATLAS_ID, { type: "ImportWorld", worldId, name, edition }, (atlas) => ({
    world: describe(atlas, latestImported(atlas) as AtlasEntry, name),
    outcome: known ? change : ImportOutcome.CREATED,
  }));
}

async function importQuestions(
  library: Library,
  { questions: incoming, worldId, replace }: ImportQuestionsRequest,
  call: Call<ImportQuestionsResponse>,
): Promise<ImportQuestionsResponse> {
  if (incoming.length === 0) throw new RefusalError("invalid_questions", "There is no question to import.");
  checkQuestionCount(incoming.length);
  for (const [index, question] of incoming.entries()) {
    const problem = questionProblem(question)?.en;
    if (problem) throw new RefusalError("invalid_questions", `Question ${index + 1} cannot be asked: ${problem}.`);
  }
  const target = destination(await library.atlas(), worldId);
  if ("code" in target) throw RefusalError.from(target);
  const { entry, bank } = target;
  const existing = bank ? (await library.bank(bank.hash)).questions : [];
  const { questions, ...counts } = mergeQuestions(existing, incoming, replace);
  checkQuestionCount(questions.length);
  const imported = await library.putBank(mergeQuestions([], incoming, false).questions);
  const merged = await library.putBank(questions);
  const name = entry ? await nameOf(library, entry) : "";
  const targetId = entry?.edition.worldId ?? "";
  const command = { type: "ImportQuestions", worldId: targetId, imported, merged, basedOn: bank?.hash } as const;
  return library.atlases.execute(call, ATLAS_ID, command, (atlas) => {
    const updated = findWorld(atlas, targetId);
    return { world: updated && describe(atlas, updated, name), ...counts };
  });
}

export function atlasHandlers(db: Db, library: Library, importer: Importer): Handlers<typeof AtlasServiceDefinition> {
  return {
    ...custodyHandlers(db, library),
    async describeWorlds() {
      const atlas = await library.atlas();
      const worlds = atlas.worlds.map(async (entry) => describe(atlas, entry, await nameOf(library, entry)));
      return { worlds: [...(await Promise.all(worlds)), ...(await describeOrganised(db))] };
    },
    importWorld: (request, call) => importWorld(library, importer, request, call),
    importQuestions: (request, call) => importQuestions(library, request, call),
  };
}
