import type { Chart, Question, QuestionBank, Title } from "@orrery/protocol/territory/v1/content";
import type { BankRef } from "@orrery/protocol/territory/v1/events";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import { type Contents, RefusalError, type Service, type Streams } from "@orrery/runtime";
import { Editions } from "./editions.ts";
import { type Atlas, type AtlasEntry, type AtlasEvent, bankOf, findWorld } from "./rules/atlas.ts";
import type { Board } from "./rules/board.ts";
import { type AtlasCommand, atlasRules, type Edition, WORLD_NOT_FOUND } from "./rules/publishing.ts";
import type { Syllabus } from "./rules/syllabus.ts";
import type { World } from "./rules/world.ts";

export const ATLAS_ID = "worlds";

/** A world as it is now, with none of its content loaded. */
export interface WorldEntry {
  readonly worldId: string;
  readonly titleHash: string;
  readonly chartHash: string;
  readonly planHash: string;
  readonly bank: BankRef;
  readonly cellCount: number;
  readonly builtIn: boolean;
  readonly preview: boolean;
}

/** What an organiser has changed about a world's players. */
export type Roster = ReadonlyMap<string, { readonly alias: string; readonly removed: boolean }>;

function flatten(atlas: Atlas, entry: AtlasEntry): WorldEntry {
  const { worldId, titleHash, chartHash, planHash, cellCount, builtIn } = entry.edition;
  return { worldId, titleHash, chartHash, planHash, bank: bankOf(atlas, entry), cellCount, builtIn, preview: false };
}

/** The atlas, and the content that it names. */
export class Library {
  readonly atlases: Streams<Atlas, AtlasCommand, AtlasEvent>;
  readonly editions: Editions;
  readonly titles: Contents<Title>;
  readonly boards: Contents<Chart, Board>;
  readonly plans: Contents<Plan>;
  readonly syllabuses: Contents<QuestionBank, Syllabus>;

  constructor(service: Service) {
    this.atlases = service.streams({ kind: "atlas", rules: atlasRules });
    this.titles = service.contents();
    this.editions = new Editions(service);
    this.boards = this.editions.boards;
    this.plans = this.editions.plans;
    this.syllabuses = this.editions.syllabuses;
  }

  atlas(): Promise<Atlas> {
    return this.atlases.read(ATLAS_ID);
  }

  /** Every call of a player reaches a world through here. */
  async find(worldId: string, _playerId: string): Promise<WorldEntry> {
    const atlas = await this.atlas();
    const entry = findWorld(atlas, worldId);
    if (!entry) throw RefusalError.from(WORLD_NOT_FOUND);
    return flatten(atlas, entry);
  }

  async listed(_playerId: string, _enteredWorldIds: readonly string[]): Promise<WorldEntry[]> {
    const atlas = await this.atlas();
    return atlas.worlds.map((entry) => flatten(atlas, entry));
  }

  /** A whole number below 2^23 that rises with each change to the world. Open journeys ask for it every two seconds. */
  revision(_worldId: string): Promise<number> {
    return this.atlases.view(ATLAS_ID, () => undefined).source.version();
  }

  async roster(_worldId: string): Promise<Roster> {
    return new Map();
  }

  async world(worldId: string, playerId: string): Promise<World> {
    return this.editions.current(await this.find(worldId, playerId));
  }

  async bank(hash: string): Promise<QuestionBank> {
    return (await this.syllabuses.get(hash)).bank;
  }

  async putEdition(title: Title, chart: Chart, plan?: Plan): Promise<Edition> {
    const [titleHash, chartHash, planHash] = await Promise.all([
      this.titles.put(title),
      this.boards.put(chart),
      plan ? this.plans.put(plan) : "",
    ]);
    const { resolution, cells, bounds } = chart;
    return { titleHash, chartHash, planHash, resolution, cellCount: cells.length, bounds };
  }

  async putBank(questions: Question[]): Promise<BankRef> {
    return { hash: await this.syllabuses.put({ questions }), questionCount: questions.length };
  }
}
