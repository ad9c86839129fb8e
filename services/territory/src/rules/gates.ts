import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { ArtifactPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import type { HeldCell } from "@orrery/protocol/territory/v1/territory";
import type { Board } from "./board.ts";

/** How far a player has come, as the gates see it. */
export interface Keys {
  readonly chapters: number;
  isCompleted(cellId: string): boolean;
  hasFullSet(artifact: Artifact): boolean;
}

/** What keeps cells shut: chapters, prerequisites and treasure sites. */
export class Gates {
  readonly startCellIds: readonly string[];
  readonly #board: Board;
  readonly #plan: Plan;
  readonly #artifacts: readonly ArtifactPlan[];
  readonly #required: ReadonlyMap<string, string[]>;
  /** By cell and by region. */
  readonly #chapters = new Map<string, number>();

  constructor(board: Board, plan: Plan, artifacts: readonly ArtifactPlan[]) {
    this.#board = board;
    this.#plan = plan;
    this.#artifacts = artifacts;
    const onMap = (cellIds: readonly string[]): string[] => cellIds.filter((cellId) => board.has(cellId));
    const starts = onMap((plan.arrangement ?? plan).startCellIds);
    this.startCellIds = starts.length > 0 ? starts : board.chart.startCellIds;
    this.#required = new Map(plan.cells.map((cell) => [cell.cellId, onMap(cell.requiredCellIds)]));
    for (const [index, { cellIds, regionIds }] of plan.chapters.entries()) {
      for (const cellId of cellIds) this.#chapters.set(cellId, index + 1);
      for (const regionId of regionIds) this.#chapters.set(`region ${regionId}`, index + 1);
    }
  }

  chaptersAt(completedCells: number): number {
    const shut = this.#plan.chapters.findIndex(({ opensAfterCells }) => opensAfterCells > completedCells);
    return shut < 0 ? this.#plan.chapters.length : shut;
  }

  treasureOn(cellId: string): Artifact {
    return this.#artifacts.find(({ siteCellId }) => siteCellId === cellId)?.artifact ?? Artifact.UNSPECIFIED;
  }

  /** Undefined when nothing holds the cell. */
  holdOn(cellId: string, keys: Keys): HeldCell | undefined {
    const regionId = this.#board.site(cellId)?.region?.regionId;
    const chapter = this.#chapters.get(cellId) ?? this.#chapters.get(`region ${regionId}`) ?? 0;
    const treasure = this.treasureOn(cellId);
    const lacksFragments = treasure !== Artifact.UNSPECIFIED && !keys.hasFullSet(treasure);
    const requiredCellIds = this.#required.get(cellId)?.filter((other) => !keys.isCompleted(other)) ?? [];
    if (chapter <= keys.chapters && !lacksFragments && requiredCellIds.length === 0) return undefined;
    return {
      cellId,
      chapter: chapter > keys.chapters ? chapter : 0,
      requiredCellIds,
      artifact: lacksFragments ? treasure : Artifact.UNSPECIFIED,
    };
  }

  /** Every cell that can be reached, in an order in which a player could complete them, nearest first. */
  *tour(): Generator<string> {
    const done = new Set<string>();
    const keys = (): Keys => ({
      chapters: this.chaptersAt(done.size),
      isCompleted: (cellId) => done.has(cellId),
      hasFullSet: (artifact) =>
        this.#artifacts.some(
          (each) => each.artifact === artifact && each.fragments.every(({ cellId }) => done.has(cellId)),
        ),
    });
    const waiting = new Set(this.#artifacts.map(({ siteCellId }) => siteCellId));
    for (let open = [...this.startCellIds]; open.length > 0; ) {
      for (const cellId of open) {
        done.add(cellId);
        yield cellId;
      }
      for (const cellId of open.flatMap((each) => this.#board.neighbours(each))) waiting.add(cellId);
      for (const cellId of waiting) if (done.has(cellId)) waiting.delete(cellId);
      const held = keys();
      open = [...waiting].filter((cellId) => !this.holdOn(cellId, held));
    }
  }
}
