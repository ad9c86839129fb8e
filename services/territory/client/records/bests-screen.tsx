import type { Best, ListBestsRequest, ListBestsResponse } from "@orrery/protocol/territory/v1/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, formatDateTime, formatNumber, Loaded, Notice, type ScreenProps } from "#kit";
import { KindBadge, kindPicture } from "../art/emblems.tsx";
import { kindName } from "../kinds.ts";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { t as common } from "../messages.ts";
import { difficultyNames } from "../names.ts";
import { useFilter } from "./filter.tsx";
import { Logbook, type LogbookPage } from "./logbook.tsx";
import { t } from "./messages.ts";
import { records } from "./records.ts";

const PLOT = { left: 44, width: 266, top: 12, height: 110 };
/** More would overlap. */
const MAX_PLOTTED = 20;

export default function BestsScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  return <Logbook worldId={worldId} Page={Bests} />;
}

function Bests({ world: { worldId }, chart }: LogbookPage): JSX.Element {
  const filter = useFilter(chart);
  const request = { worldId, ...filter.request };
  const latest = records.useQuery("listBests", request, { keep: true });
  return (
    <>
      {filter.control}
      <Loaded from={latest}>
        {(page) => (
          <History key={JSON.stringify([request, page.bests[0]])} request={request} latest={page} chart={chart} />
        )}
      </Loaded>
    </>
  );
}

function History(props: { request: Partial<ListBestsRequest>; latest: ListBestsResponse; chart: Chart }): JSX.Element {
  const { request, latest, chart } = props;
  const [older, setOlder] = useState<readonly ListBestsResponse[]>([]);
  const fetchPage = records.useCommand("listBests");
  const pageToken = (older.at(-1) ?? latest).nextPageToken;
  const bests = [latest, ...older].flatMap((page) => page.bests);
  const showOlder = (): Promise<unknown> =>
    fetchPage.run({ ...request, pageToken }).then((page) => page && setOlder([...older, page]));

  if (bests.length === 0) return <Notice text={t.noBests} />;
  return (
    <div class="panel stack">
      {bests.length > 1 && <Plot bests={bests.slice(0, MAX_PLOTTED).reverse()} />}
      <ol class="territory-rows territory-bests" aria-label={t.bests}>
        {bests.map(({ cellId, kind, difficulty, score, previousBest, atMs }) => (
          <li key={`${cellId} ${atMs} ${score}`}>
            <KindBadge kind={kind} />
            <p>
              <bdi>{cellNameIn(chart, cellId)}</bdi>{" "}
              <span class="small muted">
                {kindName(kind)} · {difficultyNames[difficulty]} · {formatDateTime(atMs)}
              </span>
            </p>
            <p class="territory-figure">
              <strong>{formatNumber(score)}</strong>{" "}
              {previousBest > 0 && <span class="small good">{t.gain(score - previousBest)}</span>}
            </p>
          </li>
        ))}
      </ol>
      {pageToken && (
        <Button pending={fetchPage.pending} onClick={showOlder}>
          {common.showMore}
        </Button>
      )}
    </div>
  );
}

/** Oldest first, each as the emblem of its kind. */
function Plot({ bests }: { bests: readonly Best[] }): JSX.Element {
  const highest = Math.max(...bests.map(({ score }) => score));
  const top = Math.max(1, Math.ceil(highest / 200)) * 200;
  const x = (at: number): number => PLOT.left + (PLOT.width * at) / (bests.length - 1);
  const y = (score: number): number => PLOT.top + PLOT.height * (1 - score / top);
  return (
    <svg class="territory-plot" viewBox="0 0 320 148" role="img" aria-label={t.progress(bests[0]?.score ?? 0, highest)}>
      {[0, top / 2, top].map((score) => (
        <g key={score}>
          <path d={`M${PLOT.left} ${y(score)}h${PLOT.width}`} />
          <text x={PLOT.left - 12} y={y(score) + 3} text-anchor="end">
            {formatNumber(score)}
          </text>
        </g>
      ))}
      <polyline points={bests.map(({ score }, at) => `${x(at)},${y(score)}`).join(" ")} />
      {bests.map(({ kind, score }, at) => (
        <image key={at} href={kindPicture(kind)} x={x(at) - 7} y={y(score) - 7} width="14" height="14" />
      ))}
      {[0, bests.length - 1].map((at) => (
        <text key={at} x={x(at)} y="142" text-anchor={at ? "end" : "start"}>
          {formatDateTime(bests[at]?.atMs ?? 0)}
        </text>
      ))}
    </svg>
  );
}
