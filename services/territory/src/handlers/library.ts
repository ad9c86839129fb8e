import type { Chart, Question, QuestionBank, Title } from "@orrery/protocol/territory/v1/content";
import type { BankRef } from "@orrery/protocol/territory/v1/events";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import type { Contents, Service, Streams } from "@orrery/runtime";
import { type Atlas, type AtlasEntry, type AtlasEvent, bankOf, findWorld } from "../rules/atlas.ts";
import type { Board } from "../rules/board.ts";
import type { Closure } from "../rules/closure.ts";
import { type AtlasCommand, atlasRules, type Edition } from "../rules/publishing.ts";
import type { Syllabus } from "../rules/syllabus.ts";
import type { World } from "../rules/world.ts";
import { Editions } from "./editions.ts";
import { Directory } from "./studio/directory.ts";
import { withStudioTables } from "./studio/tables.ts";
import { TypedAnswers } from "./typed-answers.ts";
import type { Roster, WorldEntry } from "./world-entry.ts";

export const ATLAS_ID = "worlds";
/** The last revision of all, at which open journeys find that their world is no more. */
const GONE = 2 ** 23 - 1;
const BUILT_IN_RECHECK_MS = 2000;

function flatten(atlas: Atlas, entry: AtlasEntry): WorldEntry {
  const { worldId, titleHash, chartHash, planHash, cellCount, builtIn } = entry.edition;
  return { worldId, titleHash, chartHash, planHash, bank: bankOf(atlas, entry), cellCount, builtIn, preview: false };
}

/** The atlas, organisers' worlds, and the content that they name. */
export class Library {
  readonly atlases: Streams<Atlas, AtlasCommand, AtlasEvent>;
  readonly editions: Editions;
  readonly titles: Contents<Title>;
  readonly boards: Contents<Chart, Board>;
  readonly plans: Contents<Plan>;
  readonly syllabuses: Contents<QuestionBank, Syllabus>;
  readonly typedAnswers: TypedAnswers;
  readonly #directory: Directory;
  #atlasReadAtMs = Number.NEGATIVE_INFINITY;

  constructor(service: Service) {
    this.#directory = new Directory(withStudioTables(service).db);
    this.atlases = service.streams({ kind: "atlas", rules: atlasRules });
    this.titles = service.contents();
    this.typedAnswers = new TypedAnswers(service);
    this.editions = new Editions(service);
    this.boards = this.editions.boards;
    this.plans = this.editions.plans;
    this.syllabuses = this.editions.syllabuses;
  }

  async atlas(): Promise<Atlas> {
    const askedAtMs = performance.now();
    const atlas = await this.atlases.read(ATLAS_ID);
    this.#atlasReadAtMs = askedAtMs;
    return atlas;
  }

  /** The built-in world changes only as another release starts, so a move in it need not ask whether it has. */
  async #atlasFor(worldId: string): Promise<Atlas> {
    const known = performance.now() < this.#atlasReadAtMs + BUILT_IN_RECHECK_MS && this.atlases.peek(ATLAS_ID);
    return known && findWorld(known, worldId)?.edition.builtIn ? known : this.atlas();
  }

  /** Every call of a player reaches a world through here. */
  async find(worldId: string, playerId: string, { evenIfClosed = false } = {}): Promise<WorldEntry> {
    const atlas = await this.#atlasFor(worldId);
    const entry = findWorld(atlas, worldId);
    return entry ? flatten(atlas, entry) : this.#directory.find(worldId, playerId, evenIfClosed);
  }

  async listed(playerId: string, enteredWorldIds: readonly string[]): Promise<WorldEntry[]> {
    const [atlas, organised] = await Promise.all([this.atlas(), this.#directory.listed(playerId, enteredWorldIds)]);
    const isEntered = ({ worldId }: WorldEntry): boolean => enteredWorldIds.includes(worldId);
    const others = organised.filter(({ worldId }) => !findWorld(atlas, worldId));
    // However many worlds strangers list, a player's own and the operator's come first.
    return [
      ...others.filter(isEntered),
      ...atlas.worlds.map((entry) => flatten(atlas, entry)),
      ...others.filter((entry) => !isEntered(entry)),
    ];
  }

  /** A whole number below 2^23 that rises with each change to the world. Open journeys ask for it every two seconds. */
  async revision(worldId: string): Promise<number> {
    const { source } = this.atlases.view(ATLAS_ID, () => undefined);
    const { version, value } = await source.read();
    if (findWorld(value as Atlas, worldId)) return version;
    // A world that is handed over goes on from where the atlas left it.
    const revision = await this.#directory.revision(worldId);
    return revision === undefined ? GONE : version + revision;
  }

  closure(worldId: string, playerId?: string): Promise<Closure | undefined> {
    return this.#directory.closure(worldId, playerId);
  }

  roster(worldId: string): Promise<Roster> {
    return this.#directory.roster(worldId);
  }

  /** An organiser's world, open or closed. */
  published(worldId: string): Promise<WorldEntry | undefined> {
    return this.#directory.published(worldId);
  }

  async world(worldId: string, playerId: string): Promise<World> {
    return this.editions.current(await this.find(worldId, playerId));
  }

  /** For settling what was won before the organiser closed the world or removed a player. Undefined once it is gone. */
  async worldEvenIfShut(worldId: string): Promise<World | undefined> {
    const atlas = await this.atlas();
    const known = findWorld(atlas, worldId);
    const entry = known ? flatten(atlas, known) : await this.#directory.published(worldId);
    return entry && this.editions.current(entry);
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
