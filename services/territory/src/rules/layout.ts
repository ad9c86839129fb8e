import type { ArtifactPlan, CellPlan, Deal, HidingPlace, Plan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { Board, Site } from "./board.ts";
import { Gates } from "./gates.ts";
import { hiddenArtifacts, hidingPlaces, hintFor } from "./hiding.ts";

export const HOUR_MS = 3_600_000;
export const MINI_GAME_KINDS = [
  ChallengeKind.SPIRIT_MAZE,
  ChallengeKind.SENTINEL_GAZE,
  ChallengeKind.COSMIC_COLLECTOR,
] as const;
const CELLS_PER_MINI_GAME = 3;

/** Depends on the cell alone, so a new edition leaves each cell its kind. */
function lotOf(cellId: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < cellId.length; at++) hash = Math.imul(hash ^ cellId.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

/** A plan laid on a board, with all that the organiser left open filled in. */
export class Layout {
  readonly board: Board;
  readonly plan: Plan;
  readonly salt: string;
  readonly gates: Gates;
  readonly artifacts: readonly ArtifactPlan[];
  /** Where fragments lie, then the former places by which players still hold some. */
  readonly hidingPlaces: readonly HidingPlace[];
  readonly doorstep: ReadonlySet<string>;
  readonly #cells: ReadonlyMap<string, CellPlan>;
  readonly #deals: ReadonlyMap<string, Deal>;
  readonly #hints: ReadonlyMap<string, string[]>;
  readonly #quizSites = new Map<string, Site>();

  constructor(board: Board, plan: Plan, salt: string) {
    this.board = board;
    this.plan = plan;
    this.salt = salt;
    const { arrangement } = plan;
    this.artifacts = arrangement?.artifacts ?? hiddenArtifacts(board, plan, salt);
    this.hidingPlaces = [...hidingPlaces(this.artifacts), ...(arrangement?.formerPlaces ?? [])];
    this.#deals = new Map(arrangement?.deals.map((deal) => [deal.cellId, deal]));
    this.gates = new Gates(board, plan, this.artifacts);
    this.#cells = new Map(plan.cells.map((cell) => [cell.cellId, cell]));
    this.doorstep = new Set(
      arrangement?.doorstepCellIds ??
        this.gates.startCellIds.flatMap((cellId) => [cellId, ...board.neighbours(cellId)]),
    );
    const hiding = this.artifacts.flatMap(({ fragments }) => fragments);
    this.#hints = new Map(hiding.map(({ cellId }) => [cellId, hintFor(board, cellId, salt)]));
    // Only the cells that draw on the bank are counted, so that no question is dealt to a mini-game.
    const regionSizes = new Map<string, number>();
    for (const { cellId, regionId } of board.chart.cells) {
      if (this.kindOf(cellId, 0) !== ChallengeKind.QUIZ || this.cell(cellId)?.questionIndexes.length) continue;
      const ordinalInRegion = regionSizes.get(regionId) ?? 0;
      regionSizes.set(regionId, ordinalInRegion + 1);
      this.#quizSites.set(cellId, {
        ordinal: this.#quizSites.size,
        ordinalInRegion,
        region: board.site(cellId)?.region,
      });
    }
  }

  cell(cellId: string): CellPlan | undefined {
    return this.#cells.get(cellId);
  }

  quizSite(cellId: string): Site | undefined {
    return this.#quizSites.get(cellId);
  }

  /** The identities of a cell's questions in round 0, by difficulty. */
  dealt(cellId: string): string[][] | undefined {
    const [deal, identities = []] = [this.#deals.get(cellId), this.plan.arrangement?.questionIdentities];
    return deal && [deal.easy, deal.normal, deal.hard].map((hand) => hand.map((at) => identities[at] ?? ""));
  }

  hint(cellId: string): string[] {
    return this.#hints.get(cellId) ?? [];
  }

  /** A quiz stays a quiz from round to round. A mini-game that nobody pinned becomes the next one. */
  kindOf(cellId: string, round: number): ChallengeKind {
    if (this.plan.quizOnly) return ChallengeKind.QUIZ;
    const cell = this.cell(cellId);
    if (cell && cell.kind !== ChallengeKind.UNSPECIFIED) return cell.kind;
    const lot = lotOf(cellId);
    if (cell?.questionIndexes.length || this.doorstep.has(cellId) || lot % CELLS_PER_MINI_GAME > 0) {
      return ChallengeKind.QUIZ;
    }
    return MINI_GAME_KINDS[(lot / CELLS_PER_MINI_GAME + round) % MINI_GAME_KINDS.length] as ChallengeKind;
  }

  /** 0 for never. Pinned questions have no next round. */
  refreshHours(cellId: string): number {
    const cell = this.cell(cellId);
    const isPinned = cell?.questionIndexes.length && this.kindOf(cellId, 0) === ChallengeKind.QUIZ;
    return isPinned ? 0 : cell?.refreshHours || this.plan.refreshHours;
  }

  /** Rounds are counted from 1970 in UTC, so they turn at the same moment for everyone. */
  roundAt(cellId: string, nowMs: number): { round: number; refreshesAtMs: number } {
    const periodMs = this.refreshHours(cellId) * HOUR_MS;
    const round = periodMs && Math.floor(nowMs / periodMs);
    return { round, refreshesAtMs: (round + 1) * periodMs };
  }
}
