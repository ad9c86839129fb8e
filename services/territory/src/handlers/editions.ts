import type { Chart, QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { type Contents, metered, type Service } from "@orrery/runtime";
import { Board } from "../rules/board.ts";
import { Layout } from "../rules/layout.ts";
import { originalOf } from "../rules/publishing.ts";
import { Syllabus } from "../rules/syllabus.ts";
import type { World } from "../rules/world.ts";
import type { WorldEntry } from "./world-entry.ts";

const EMPTY_PLAN = Plan.fromPartial({});
/** Worlds may share a chart, and a world being edited goes through many plans. */
const MAX_LAYOUTS_PER_BOARD = 16;

/** Makes stored content ready to play. */
export class Editions {
  readonly boards: Contents<Chart, Board>;
  readonly plans: Contents<Plan>;
  readonly syllabuses: Contents<QuestionBank, Syllabus>;
  readonly #service: Service;
  /** They leave memory with their board. */
  readonly #layouts = new WeakMap<Board, Map<string, Layout>>();

  constructor(service: Service) {
    this.#service = service;
    this.boards = service.contents((chart: Chart) => new Board(chart));
    this.plans = service.contents((plan: Plan) => Plan.fromPartial(plan));
    this.syllabuses = service.contents((bank: QuestionBank) => new Syllabus(bank));
  }

  /** What decides where a world hides its fragments. A preview hides them where its world will. */
  salt(worldId: string): string {
    return this.#service.keyedHash("hiding places", originalOf(worldId)).toString("hex");
  }

  current(entry: WorldEntry): Promise<World> {
    return this.open(entry, { chartHash: entry.chartHash, planHash: entry.planHash, bankHash: entry.bank.hash });
  }

  /** Any edition that the world has had. */
  async open(
    { worldId, builtIn, preview }: Pick<World, "worldId" | "builtIn" | "preview">,
    edition: EditionRef,
  ): Promise<World> {
    const [board, plan, syllabus] = await Promise.all([
      this.boards.get(edition.chartHash),
      edition.planHash ? this.plans.get(edition.planHash) : EMPTY_PLAN,
      this.syllabuses.get(edition.bankHash),
    ]);
    const layouts = this.#layouts.get(board) ?? new Map<string, Layout>();
    const key = `${worldId} ${edition.planHash}`;
    const layout = layouts.get(key) ?? metered(() => new Layout(board, plan, this.salt(worldId)));
    layouts.delete(key);
    this.#layouts.set(board, layouts.set(key, layout));
    if (layouts.size > MAX_LAYOUTS_PER_BOARD) layouts.delete(layouts.keys().next().value as string);
    return { worldId, builtIn, preview, edition, board, layout, syllabus };
  }
}
