import { GoalKind } from "@orrery/protocol/territory/v1/assignment";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetPlaceResponse } from "@orrery/protocol/territory/v1/pupil";
import { useEffect, useRef } from "preact/hooks";
import { useRefresh } from "#kit";
import { ticketCell } from "../offline/use-ticket.ts";
import type { Expedition } from "../use-expedition.ts";
import type { Standing } from "./goal-words.ts";
import { pupil } from "./pupil.ts";
import { standings } from "./standings.ts";

/** For a teacher's change of goal. The player's own progress is asked for each time that the map comes back. */
const REFRESH_MS = 60_000;

export interface Place extends GetPlaceResponse {
  /** Unset without an assignment. It counts what waits on the device, as far as the device can tell. */
  readonly standing: Standing | undefined;
  readonly waiting: number;
}

function waitingTowards({ assignment, answered }: GetPlaceResponse, expedition: Expedition): number {
  const { world, journey, submissions, download } = expedition;
  if (assignment?.goalKind === GoalKind.CELLS) {
    const completed = journey.cells.filter(
      ({ state }) => state === CellState.COMPLETED || state === CellState.MASTERED,
    );
    return Math.max(0, completed.length - (world.progress?.completedCells ?? 0));
  }
  if (assignment?.goalKind !== GoalKind.QUESTIONS) return 0;
  const identities = submissions.flatMap(({ state, attempt: { cellId, difficulty } }) => {
    const hands = state === "waiting" ? ticketCell(download.ticket, cellId)?.hands : undefined;
    const places = hands?.find((hand) => hand.difficulty === difficulty)?.questions ?? [];
    return places.flatMap((place) => download.ticket?.questions[place]?.identity ?? []);
  });
  return new Set(identities.filter((identity) => !answered.includes(identity))).size;
}

/** The player's name and assignment in an organiser's world. */
export function usePlace(expedition: Expedition): Place | undefined {
  const { worldId, builtIn } = expedition.world;
  const place = pupil.useQuery("getPlace", builtIn ? undefined : { worldId }, { keep: true });
  useRefresh(place, REFRESH_MS);
  const counted = expedition.submissions.findLast(({ state }) => state === "counted")?.attempt.attemptId;
  const askedAfter = useRef(counted);
  useEffect(() => {
    if (askedAfter.current !== counted) place.reload();
    askedAfter.current = counted;
  }, [counted]);

  const { assignment, progress } = place.value ?? {};
  const sent = (progress?.onTime ?? 0) + (progress?.late ?? 0);
  const waiting =
    place.value && assignment ? Math.min(assignment.goal - sent, waitingTowards(place.value, expedition)) : 0;
  const standing = assignment && { goalKind: assignment.goalKind, goal: assignment.goal, done: sent + waiting };
  useEffect(() => {
    if (place.value) standings.set(worldId, standing);
  }, [place.value, waiting]);
  return place.value && { ...place.value, standing, waiting };
}
