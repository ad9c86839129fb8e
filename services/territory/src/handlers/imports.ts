import type { ImportQuestionsRequest, ImportWorldRequest } from "@orrery/protocol/territory/v1/atlas";
import type { Chart, Question } from "@orrery/protocol/territory/v1/content";
import type { Effect } from "@orrery/protocol/territory/v1/effects";
import type { BankRef } from "@orrery/protocol/territory/v1/events";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { textProblem } from "@orrery/rules";
import { RefusalError } from "@orrery/runtime";
import type { Importer } from "../importing/importer.ts";
import { type Atlas, type AtlasEntry, bankOf } from "../rules/atlas.ts";
import { type Merged, mergeQuestions, questionProblem } from "../rules/bank.ts";
import { chartProblem } from "../rules/chart-problem.ts";
import { MAX_NAME_CHARACTERS } from "../rules/limits.ts";
import { destination, type Edition, freeId, worldToUpdate } from "../rules/publishing.ts";
import { plainText } from "../rules/text.ts";
import type { Library } from "./library.ts";
import { type Arranger, MAX_CELLS_IN_PLACE } from "./studio/arranger.ts";
import { checkQuestionCount } from "./studio/question-rows.ts";
import type { Reviewer } from "./studio/reviewer.ts";

interface Prepared {
  /** The world that is updated, if any. */
  readonly entry: AtlasEntry | undefined;
  readonly planHash: string;
  readonly effects: Effect[];
}

interface Tools {
  readonly library: Library;
  readonly importer: Importer;
  readonly arranger: Arranger;
  readonly reviewer: Reviewer;
}

/** Works out the edition that an import from the command line makes. It publishes nothing. */
export class Imports {
  readonly #tools: Tools;

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  async world({ name, chart, worldId }: ImportWorldRequest): Promise<Prepared & { edition: Edition }> {
    const { library, importer, arranger } = this.#tools;
    const ofName = textProblem(name, MAX_NAME_CHARACTERS);
    if (ofName) throw new RefusalError("invalid_name", `The world's name ${ofName}.`);
    const isLarge = chart && chart.cells.length > MAX_CELLS_IN_PLACE;
    const problem = chart ? await (isLarge ? importer.chartProblem(chart) : chartProblem(chart)) : "it is missing";
    if (problem || !chart) throw new RefusalError("invalid_map", `The map cannot be played: ${problem}.`);
    const edition = await library.putEdition({ name: plainText(name), description: undefined }, chart);
    const atlas = await library.atlas();
    const entry = worldToUpdate(atlas, worldId, edition);
    if (entry && "code" in entry) throw RefusalError.from(entry);
    if (entry?.edition.chartHash === edition.chartHash)
      return { entry, edition, planHash: entry.edition.planHash, effects: [] };
    const { questions } = await library.bank(bankOf(atlas, entry ?? { bank: atlas.shelf?.bank }).hash);
    if (entry) return { edition, ...(await this.#succeed(atlas, entry, chart, questions)) };
    const { plan } = await arranger.arrange(freeId(atlas, name), { chart, questions, plan: Plan.create() }, undefined);
    return { entry, edition, planHash: await library.plans.put(plan), effects: [] };
  }

  async questions({
    questions: incoming,
    worldId,
    replace,
  }: ImportQuestionsRequest): Promise<Prepared & { merged: Merged; bank: BankRef | undefined }> {
    const { library } = this.#tools;
    if (incoming.length === 0) throw new RefusalError("invalid_questions", "There is no question to import.");
    checkQuestionCount(incoming.length);
    for (const [index, question] of incoming.entries()) {
      const problem = questionProblem(question)?.en;
      if (problem) throw new RefusalError("invalid_questions", `Question ${index + 1} cannot be asked: ${problem}.`);
    }
    const atlas = await library.atlas();
    const target = destination(atlas, worldId);
    if ("code" in target) throw RefusalError.from(target);
    const { entry, bank } = target;
    const merged = mergeQuestions(bank ? (await library.bank(bank.hash)).questions : [], incoming, replace);
    checkQuestionCount(merged.questions.length);
    if (!entry) return { entry, bank, merged, planHash: "", effects: [] };
    const { chart } = await library.boards.get(entry.edition.chartHash);
    return { bank, merged, ...(await this.#succeed(atlas, entry, chart, merged.questions)) };
  }

  async #succeed(atlas: Atlas, entry: AtlasEntry, chart: Chart, questions: Question[]): Promise<Prepared> {
    const { library, arranger, reviewer } = this.#tools;
    const { worldId, chartHash, planHash } = entry.edition;
    const live = { chartHash, planHash, bankHash: bankOf(atlas, entry).hash };
    const { plan, changes } = await arranger.arrange(worldId, { chart, questions, plan: Plan.create() }, live);
    const effects = await reviewer.effects(worldId, changes, live.bankHash, questions);
    return { entry, planHash: await library.plans.put(plan), effects };
  }
}
