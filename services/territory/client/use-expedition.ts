import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { useEffect, useMemo } from "preact/hooks";
import { connection, language, type Remote } from "#kit";
import type { Chart } from "./map/chart.ts";
import { useChart } from "./map/use-chart.ts";
import { type Submission, submissions } from "./offline/outbox.ts";
import { provisionalJourney } from "./offline/provisional.ts";
import { retryHeld } from "./offline/sender.ts";
import { type Download, offline, useTicket } from "./offline/use-ticket.ts";
import { records } from "./records/records.ts";

/** One player in one world: what the server last said, and what the device adds to it. */
export interface Expedition {
  readonly world: WorldSummary;
  /** With the cells that waiting results open. */
  readonly journey: GetJourneyResponse;
  readonly chart: Remote<Chart>;
  readonly download: Download;
  /** As last heard, by the question's identity. */
  readonly questionBests: Readonly<Record<string, number>>;
  readonly submissions: readonly Submission[];
  /** The cells whose pass waits on the device. */
  readonly waitingIds: string[];
  /** The server is out of reach. */
  readonly isAway: boolean;
  /** A new attempt must start from the ticket, since the server is away or has not caught up. */
  readonly playsOnDevice: boolean;
}

export function useExpedition(world: WorldSummary, confirmed: GetJourneyResponse, isStale: boolean): Expedition {
  const { worldId } = world;
  const chart = useChart(world);
  const own = submissions.value.filter((submission) => submission.worldId === worldId);
  const waiting = own.filter(({ state }) => state === "waiting");
  const waitingIds = waiting.flatMap(({ attempt }) => (attempt.status === AttemptStatus.PASSED ? attempt.cellId : []));
  const isAway = isStale || connection.value === "offline";
  const playsOnDevice = isAway || waiting.length > 0;
  const download = useTicket(worldId, confirmed, !playsOnDevice);

  const bests = offline.useQuery("listQuestionBests", { worldId }, { keep: true });
  const lastCounted = own.findLast(({ state }) => state === "counted")?.attempt.attemptId;
  const lastPassed = confirmed.attempt?.status === AttemptStatus.PASSED && confirmed.attempt.attemptId;
  useEffect(() => {
    if (lastPassed || lastCounted) bests.reload();
  }, [lastPassed, lastCounted]);

  // Asked only to be kept, for the screens that may first be opened offline.
  records.useQuery("getInventory", { language: language.value }, { keep: true });

  useEffect(() => {
    if (!isAway) retryHeld(worldId);
  }, [isAway, confirmed.cells.length, confirmed.checkedInCellIds?.length]);

  const journey = useMemo(
    () =>
      provisionalJourney(
        confirmed,
        waitingIds,
        download.ticket?.cells ?? [],
        (id) => chart.value?.neighboursOf(id) ?? [],
      ),
    [confirmed, waitingIds.join(), download.ticket, chart.value],
  );
  const questionBests = bests.value?.coins ?? {};
  return { world, journey, chart, download, questionBests, submissions: own, waitingIds, isAway, playsOnDevice };
}
