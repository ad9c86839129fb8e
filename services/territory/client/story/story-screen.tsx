import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { formatList, Icon, Meter, type ScreenProps } from "#kit";
import type { Chart } from "../map/chart.ts";
import { Logbook, type LogbookPage } from "../records/logbook.tsx";
import { t } from "./messages.ts";
import { pagesOf, Tale } from "./telling.tsx";

export default function StoryScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  return <Logbook worldId={worldId} Page={Story} />;
}

function Story({ world, journey, chart }: LogbookPage): JSX.Element {
  const done = journey.cells.filter(({ state }) => state !== CellState.AVAILABLE).map(({ cellId }) => cellId);
  const regionNames = (ids: string[]): string =>
    formatList(chart.regions.filter(({ regionId }) => ids.includes(regionId)).map(({ name }) => name));
  return (
    <>
      {world.description && <Tale story={world.description} />}
      {journey.chapters.length === 0 && <p class="muted">{t.noStory}</p>}
      {pagesOf(journey).map(({ heading, title, story }) => (
        <section key={heading} class="territory-chapter panel stack">
          <p class="eyebrow">{heading}</p>
          <h2 dir="auto">{title || heading}</h2>
          <Tale story={story} />
        </section>
      ))}
      {journey.chapters
        .filter(({ open }) => !open)
        .map(({ number, title, cellsToGo, regionIds }) => (
          <section key={number} class="territory-chapter panel stack" data-open="false">
            <p class="eyebrow">
              <Icon name="lock" /> {t.chapter(number)}
            </p>
            <h2 dir="auto">{title || t.chapter(number)}</h2>
            <p class="muted">{t.toGo(cellsToGo)}</p>
            {regionIds.length > 0 && (
              <p class="small muted">
                {t.leadsTo} <bdi>{regionNames(regionIds)}</bdi>
              </p>
            )}
          </section>
        ))}
      {chart.regions.length > 0 && <Regions chart={chart} doneIds={done} />}
    </>
  );
}

function Regions({ chart, doneIds }: { chart: Chart; doneIds: string[] }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{t.regions}</h2>
      <ul class="territory-regions stack">
        {chart.regions.map(({ regionId, name, description, cellCount }) => {
          const done = doneIds.filter((cellId) => chart.cellsById.get(cellId)?.regionId === regionId).length;
          return (
            <li key={regionId}>
              <p class="row spread">
                <strong dir="auto">{name}</strong> <span class="small muted">{t.share(done, cellCount)}</span>
              </p>
              <Meter label={name} value={done} max={cellCount} />
              <p class="small muted" dir="auto">
                {description}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
