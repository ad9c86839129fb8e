import {
  type CheckIn,
  CheckInKind,
  type CheckInPoint,
  type CheckInProof,
  CheckInWay,
} from "@orrery/protocol/territory/v1/check_in";
import { accept, type Decision, type Refused, refuse } from "@orrery/rules";
import { asksCheckIn, codeIn, hintOf, targetOf } from "../shared/check-in.ts";
import { CELL_NOT_FOUND } from "./exploration.ts";
import { isCompleted, type Journey, type JourneyEvent } from "./journey-state.ts";
import type { World } from "./world.ts";

export const CHECK_IN_NEEDED = refuse("check_in_needed", "Check in at this cell first.");
const WRONG_CODE = refuse("wrong_code", "That is not this cell's code.");

export interface CheckInAtCell {
  readonly type: "CheckInAtCell";
  readonly world: World;
  readonly cellId: string;
  readonly proof: CheckInProof | undefined;
}

export interface LetPast {
  readonly type: "LetPast";
  readonly world: World;
  readonly cellIds: readonly string[];
}

export function checkInsOf({ board, layout }: Pick<World, "board" | "layout">): [cellId: string, CheckIn][] {
  return layout.plan.cells.flatMap(({ cellId, checkIn }) =>
    asksCheckIn(checkIn) && board.has(cellId) ? [[cellId, checkIn]] : [],
  );
}

export function checkInPoints(world: World): CheckInPoint[] {
  return checkInsOf(world).map(([cellId, checkIn]) => ({
    cellId,
    kind: checkIn.kind,
    codeHint: hintOf(checkIn.code),
    radiusMetres: 0,
    ...(checkIn.kind === CheckInKind.POSITION && targetOf(cellId, checkIn, world.board.chart.places)),
  }));
}

/** A completed cell can be played again from anywhere. */
export function lacksCheckIn({ checkIns, cells }: Journey, { layout }: World, cellId: string): boolean {
  return asksCheckIn(layout.cell(cellId)?.checkIn) && !checkIns[cellId] && !isCompleted(cells[cellId]);
}

/** Only the device knows where it is, so its word is taken. */
function wayOf(world: World, cellId: string, proof: CheckInProof | undefined): CheckInWay | undefined {
  const checkIn = world.layout.cell(cellId)?.checkIn;
  if (!proof || !asksCheckIn(checkIn)) return undefined;
  if (codeIn(proof.code) === checkIn.code) return CheckInWay.CODE;
  if (proof.code === "" && checkIn.kind === CheckInKind.POSITION) return CheckInWay.POSITION;
  return world.preview ? CheckInWay.ORGANISER : undefined;
}

export function checkInAtCell(journey: Journey, { world, cellId, proof }: CheckInAtCell): Decision<JourneyEvent> {
  if (!world.board.has(cellId)) return CELL_NOT_FOUND;
  if (!lacksCheckIn(journey, world, cellId)) return accept();
  const way = wayOf(world, cellId, proof);
  return way ? accept({ type: "CheckedIn", cellIds: [cellId], way }) : WRONG_CODE;
}

export function letPast(journey: Journey, { world, cellIds: wanted }: LetPast): Decision<JourneyEvent> {
  if (journey.beganAtMs === undefined && Object.keys(journey.checkIns).length === 0) {
    return refuse("player_not_found", "This player has not opened this world.");
  }
  const cellIds = [...new Set(wanted)].filter((cellId) => lacksCheckIn(journey, world, cellId));
  return cellIds.length > 0 ? accept({ type: "CheckedIn", cellIds, way: CheckInWay.ORGANISER }) : accept();
}

/** A result made offline answers to the edition on the device or to today's, whichever lets it in. */
export function checkInOffline(
  journey: Journey,
  editions: readonly World[],
  cellId: string,
  proof: CheckInProof | undefined,
): JourneyEvent[] | Refused {
  const asking = editions.filter((world) => lacksCheckIn(journey, world, cellId));
  const way = asking.map((world) => wayOf(world, cellId, proof)).find(Boolean);
  if (way) return [{ type: "CheckedIn", cellIds: [cellId], way }];
  return asking.length === editions.length ? CHECK_IN_NEEDED : [];
}
