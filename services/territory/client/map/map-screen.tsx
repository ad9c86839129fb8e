import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, replaceAddress, Screen, screenPath, useTapGuard } from "#kit";
import { useSentArrivals } from "../check-in/checking-in.ts";
import { CellIntro } from "../intro/cell-intro.tsx";
import { t } from "../messages.ts";
import { NewsDialog } from "../offline/news-dialog.tsx";
import { OfflineDialog } from "../offline/offline-dialog.tsx";
import { ShutCell } from "../story/shut-cell.tsx";
import { Telling } from "../story/telling.tsx";
import type { Expedition } from "../use-expedition.ts";
import { CellList } from "./cell-list.tsx";
import type { Chart, ChartCell } from "./chart.ts";
import "./map.css";
import { MapView } from "./map-view.tsx";
import { marksOf } from "./marks.ts";
import { Dock, Hud } from "./panels.tsx";
import { nearest } from "./wayfinding.ts";

interface MapScreenProps {
  readonly expedition: Expedition;
  readonly chart: Chart;
  readonly introCellId: string | undefined;
  onIntro(cellId: string | undefined): void;
  onStarted(attemptId: string): void;
  onResult(attemptId: string): void;
}

export function MapScreen({
  expedition,
  chart,
  introCellId,
  onIntro,
  onStarted,
  onResult,
}: MapScreenProps): JSX.Element {
  const { world, journey, waitingIds, submissions } = expedition;
  const [dialog, setDialog] = useState<"list" | "offline" | undefined>(undefined);
  const [opensSought] = useState(() => new URLSearchParams(location.search).has("open"));
  const [sought] = useState(() => chart.cellsById.get(takeSoughtId()));
  useLayoutEffect(() => {
    if (opensSought) onIntro(sought?.cellId);
  }, []);
  const states = useMemo(() => new Map(journey.cells.map(({ cellId, state }) => [cellId, state])), [journey.cells]);
  const cellsOf = (some: readonly { cellId: string }[]): ChartCell[] =>
    some.flatMap(({ cellId }) => chart.cellsById.get(cellId) ?? []);
  const knownCells = useMemo(() => cellsOf([...journey.cells, ...journey.heldCells]), [chart, journey]);

  const last = submissions.findLast(({ state }) => state === "waiting")?.attempt ?? journey.attempt;
  const here = sought ?? chart.cellsById.get(last?.cellId ?? "") ?? knownCells[0] ?? (chart.cells[0] as ChartCell);
  const isNew = journey.cells.every(({ state }) => state === CellState.AVAILABLE);
  // A newcomer has one thing to do, and needs no hints yet.
  const hintsNear = isNew ? sought : here;
  const marks = useMemo(() => marksOf(chart, journey, waitingIds, hintsNear), [chart, journey, hintsNear]);
  const next =
    nearest(here, cellsOf(journey.cells.filter(({ state }) => state === CellState.AVAILABLE))) ??
    nearest(here, cellsOf(journey.cells.filter(({ state, fresh }) => fresh || state === CellState.COMPLETED)));
  const picked = chart.cellsById.get(introCellId ?? "");
  const progress = journey.cells.find(({ cellId }) => cellId === introCellId);

  function pick(cell: ChartCell | undefined): void {
    setDialog(undefined);
    onIntro(cell?.cellId);
  }
  const close = (): void => pick(undefined);
  const news = submissions.filter(({ isNews }) => isNews);
  useTapGuard(world.worldId);
  useSentArrivals(world.worldId, expedition.isAway);
  const scene = { chart, states, marks, knownCells, picked, sought };

  return (
    <Screen title={world.name} hideTitle width="full" class="territory-board">
      <Hud expedition={expedition} />
      <MapView {...scene} start={here} beckoning={isNew ? next : undefined} onPick={pick}>
        <Button icon="download" label={t.offline} onClick={() => setDialog("offline")} />
        <Button icon="list" label={t.listCells} onClick={() => setDialog("list")} />
      </MapView>
      <Dock expedition={expedition} isNew={isNew} onNext={next && (() => pick(next))} />
      {dialog === "list" && <CellList chart={chart} journey={journey} onPick={pick} onClose={close} />}
      {dialog === "offline" && (
        <OfflineDialog expedition={expedition} chart={chart} onShow={onResult} onClose={close} />
      )}
      {picked && progress && (
        <CellIntro {...{ expedition, chart, progress, onStarted }} cell={picked} onClose={close} />
      )}
      {picked && !progress && <ShutCell cell={picked} journey={journey} chart={chart} onClose={close} />}
      {!picked &&
        !dialog &&
        (news.length > 0 ? (
          <NewsDialog news={news} chart={chart} />
        ) : (
          <Telling worldId={world.worldId} journey={journey} />
        ))}
    </Screen>
  );
}

/** The cell that a link points at. It is taken out of the address, or the camera would go back there after each challenge. */
function takeSoughtId(): string {
  const cellId = new URLSearchParams(location.search).get("at");
  if (cellId) replaceAddress(screenPath.peek());
  return cellId ?? "";
}
