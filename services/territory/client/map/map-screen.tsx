import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, LinkButton, replaceAddress, Screen, screenPath, useTapGuard } from "#kit";
import { useSentArrivals } from "../check-in/checking-in.ts";
import { CellIntro } from "../intro/cell-intro.tsx";
import { useDoor } from "../intro/use-door.ts";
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
import { questOf } from "./quest.ts";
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
  const [wishes] = useState(takeWishes);
  const sought = chart.cellsById.get(wishes.get("at") ?? "");
  const door = useDoor(expedition, { onStarted, onIntro });
  const states = useMemo(() => new Map(journey.cells.map(({ cellId, state }) => [cellId, state])), [journey.cells]);
  const cellsOf = (some: readonly { cellId: string }[]): ChartCell[] =>
    some.flatMap(({ cellId }) => chart.cellsById.get(cellId) ?? []);
  const knownCells = useMemo(() => cellsOf([...journey.cells, ...journey.heldCells]), [chart, journey]);

  const last = submissions.findLast(({ state }) => state === "waiting")?.attempt ?? journey.attempt;
  const here = sought ?? chart.cellsById.get(last?.cellId ?? "") ?? knownCells[0] ?? (chart.cells[0] as ChartCell);
  const isNew = journey.cells.every(({ state }) => state === CellState.AVAILABLE);
  // A newcomer has one thing to do, and needs no hints yet.
  const hintsNear = isNew ? sought : here;
  const quest = useMemo(() => questOf(chart, journey, here), [chart, journey, here]);
  const site = quest?.site;
  const marks = useMemo(
    () => ({ ...marksOf(chart, journey, waitingIds, hintsNear), trail: site && ([here, site] as const) }),
    [chart, journey, hintsNear, site],
  );
  const next =
    site ??
    (isNew ? undefined : quest?.lead) ??
    nearest(here, cellsOf(journey.cells.filter(({ state }) => state === CellState.AVAILABLE))) ??
    nearest(here, cellsOf(journey.cells.filter(({ state, fresh }) => fresh || state === CellState.COMPLETED)));
  const picked = chart.cellsById.get(introCellId ?? "");
  const progress = journey.cells.find(({ cellId }) => cellId === introCellId);

  function pick(cell: ChartCell | undefined): void {
    door.cancel();
    setDialog(undefined);
    onIntro(cell?.cellId);
  }
  const close = (): void => pick(undefined);
  const onNext = next && (() => (isNew ? door.enter(next.cellId) : pick(next)));
  useLayoutEffect(() => {
    if (wishes.has("open")) onIntro(sought?.cellId);
    else if (isNew && !introCellId && wishes.has("play")) onNext?.();
  }, []);
  const news = submissions.filter(({ isNews }) => isNews);
  useTapGuard(world.worldId);
  useSentArrivals(world.worldId, expedition.isAway);
  const scene = { chart, states, marks, knownCells, picked, sought };

  return (
    <Screen title={world.name} hideTitle width="full" class="territory-board">
      <Hud expedition={expedition} />
      <MapView {...scene} start={here} beckoning={isNew ? next : site} onPick={pick}>
        <LinkButton href={`/territory/${world.worldId}/inventory`} icon="bag" label={t.inventory} />
        <LinkButton href={`/territory/${world.worldId}/ranking`} icon="trophy" label={t.ranking} />
        <Button icon="download" label={t.offline} onClick={() => setDialog("offline")} />
        <Button icon="list" label={t.listCells} onClick={() => setDialog("list")} />
      </MapView>
      <Dock expedition={expedition} isNew={isNew} quest={quest} pending={door.pending} onNext={onNext} />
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
          <NewsDialog news={news} journey={journey} chart={chart} />
        ) : (
          !isNew && <Telling worldId={world.worldId} journey={journey} />
        ))}
    </Screen>
  );
}

/**
 * What a link asks for: to look `at` a cell and perhaps `open` it, or to `play` at once. It is taken out of the address, or it would be asked
 * again after each challenge.
 */
function takeWishes(): URLSearchParams {
  const wishes = new URLSearchParams(location.search);
  if (wishes.has("at") || wishes.has("play")) replaceAddress(screenPath.peek());
  return wishes;
}
