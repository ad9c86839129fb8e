import {
  type AtlasServiceDefinition,
  ImportOutcome,
  ImportQuestionsRequest,
  type ImportQuestionsResponse,
  type ImportWorldRequest,
  type ImportWorldResponse,
  type WorldDescription,
} from "@orrery/protocol/territory/v1/atlas";
import type { Call, Handlers } from "@orrery/runtime";
import { type Atlas, type AtlasEntry, bankOf, findWorld, latestImported } from "../rules/atlas.ts";
import { mergeQuestions } from "../rules/bank.ts";
import { isSameEdition } from "../rules/publishing.ts";
import type { Imports } from "./imports.ts";
import { ATLAS_ID, type Library } from "./library.ts";
import { custodyHandlers, describeOrganised } from "./studio/custody.ts";
import { putPictures } from "./studio/picture-rows.ts";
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
  imports: Imports,
  request: ImportWorldRequest,
  call: Call<ImportWorldResponse>,
): Promise<ImportWorldResponse> {
  const { name, worldId } = request;
  const { entry, planHash, effects, ...prepared } = await imports.world(request);
  const edition = { ...prepared.edition, planHash };
  const change = isSameEdition(entry, edition) ? ImportOutcome.UNCHANGED : ImportOutcome.UPDATED;
  return library.atlases.execute(call, ATLAS_ID, { type: "ImportWorld", worldId, name, edition }, (atlas) => ({
    world: describe(atlas, latestImported(atlas) as AtlasEntry, name),
    outcome: entry ? change : ImportOutcome.CREATED,
    effects,
  }));
}

async function importQuestions(
  db: Db,
  library: Library,
  imports: Imports,
  request: ImportQuestionsRequest,
  call: Call<ImportQuestionsResponse>,
): Promise<ImportQuestionsResponse> {
  const { entry, bank, planHash, effects, ...prepared } = await imports.questions(request);
  const { questions, ...counts } = prepared.merged;
  await putPictures(db, null, request.pictures);
  const imported = await library.putBank(mergeQuestions([], request.questions, false).questions);
  const merged = await library.putBank(questions);
  const name = entry ? await nameOf(library, entry) : "";
  const worldId = entry?.edition.worldId ?? "";
  const deal = entry && { planHash, chartHash: entry.edition.chartHash };
  const command = { type: "ImportQuestions", worldId, imported, merged, basedOn: bank?.hash, deal } as const;
  return library.atlases.execute(call, ATLAS_ID, command, (atlas) => {
    const updated = findWorld(atlas, worldId);
    return { world: updated && describe(atlas, updated, name), ...counts, effects };
  });
}

export function atlasHandlers(db: Db, library: Library, imports: Imports): Handlers<typeof AtlasServiceDefinition> {
  return {
    ...custodyHandlers(db, library),
    async describeWorlds() {
      const atlas = await library.atlas();
      const worlds = atlas.worlds.map(async (entry) => describe(atlas, entry, await nameOf(library, entry)));
      return { worlds: [...(await Promise.all(worlds)), ...(await describeOrganised(db))] };
    },
    importWorld: (request, call) => importWorld(library, imports, request, call),
    importQuestions: (request, call) => importQuestions(db, library, imports, request, call),
    async reviewImport({ world, questions = ImportQuestionsRequest.create() }) {
      const { entry, effects } = await (world ? imports.world(world) : imports.questions(questions));
      return { worldId: entry?.edition.worldId ?? "", effects };
    },
  };
}
