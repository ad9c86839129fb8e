import type { Chart, Question, QuestionBank, Title } from "@orrery/protocol/territory/v1/content";
import type { BankRef } from "@orrery/protocol/territory/v1/events";
import { type Contents, RefusalError, type Service, type Streams } from "@orrery/runtime";
import { type Atlas, type AtlasEntry, type AtlasEvent, bankOf, findWorld } from "./rules/atlas.ts";
import { Board } from "./rules/board.ts";
import { type AtlasCommand, atlasRules, type Edition, WORLD_NOT_FOUND } from "./rules/publishing.ts";
import { Syllabus } from "./rules/syllabus.ts";
import type { World } from "./rules/world.ts";

export const ATLAS_ID = "worlds";

/** The atlas, and the content that it names. */
export class Library {
  readonly atlases: Streams<Atlas, AtlasCommand, AtlasEvent>;
  readonly titles: Contents<Title>;
  readonly boards: Contents<Chart, Board>;
  readonly syllabuses: Contents<QuestionBank, Syllabus>;
  readonly #knownIds = new Set<string>();

  constructor(service: Service) {
    this.atlases = service.streams({ kind: "atlas", rules: atlasRules });
    this.titles = service.contents();
    this.boards = service.contents((chart: Chart) => new Board(chart));
    this.syllabuses = service.contents((bank: QuestionBank) => new Syllabus(bank));
  }

  atlas(): Promise<Atlas> {
    return this.atlases.read(ATLAS_ID);
  }

  async find(worldId: string): Promise<{ atlas: Atlas; entry: AtlasEntry }> {
    const atlas = await this.atlas();
    const entry = findWorld(atlas, worldId);
    if (!entry) throw RefusalError.from(WORLD_NOT_FOUND);
    return { atlas, entry };
  }

  /** A world's id is for ever, so the log is asked about each only once. */
  async mustExist(worldId: string): Promise<void> {
    if (!this.#knownIds.has(worldId)) await this.find(worldId);
    this.#knownIds.add(worldId);
  }

  async world(worldId: string): Promise<World> {
    const { atlas, entry } = await this.find(worldId);
    const { chartHash, builtIn } = entry.edition;
    const bankHash = bankOf(atlas, entry).hash;
    const [board, syllabus] = await Promise.all([this.boards.get(chartHash), this.syllabuses.get(bankHash)]);
    return { worldId, builtIn, board, bankHash, syllabus };
  }

  async bank(hash: string): Promise<QuestionBank> {
    return (await this.syllabuses.get(hash)).bank;
  }

  async putEdition(title: Title, chart: Chart): Promise<Edition> {
    const [titleHash, chartHash] = await Promise.all([this.titles.put(title), this.boards.put(chart)]);
    return { titleHash, chartHash, resolution: chart.resolution, cellCount: chart.cells.length, bounds: chart.bounds };
  }

  async putBank(questions: Question[]): Promise<BankRef> {
    return { hash: await this.syllabuses.put({ questions }), questionCount: questions.length };
  }
}
