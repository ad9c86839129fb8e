import type { ComponentType, JSX } from "preact";
import { Loaded, Screen, Tabs } from "#kit";
import { InWorld, type Visit } from "../in-world.tsx";
import type { Chart } from "../map/chart.ts";
import { useChart } from "../map/use-chart.ts";
import { t as common } from "../messages.ts";
import { t } from "./messages.ts";
import "./records.css";

export interface LogbookPage extends Visit {
  readonly chart: Chart;
}

/** The frame of the pages about one player in one world. */
export function Logbook({ worldId, Page }: { worldId: string; Page: ComponentType<LogbookPage> }): JSX.Element {
  return <InWorld worldId={worldId}>{(visit) => <Frame visit={visit} Page={Page} />}</InWorld>;
}

function Frame({ visit, Page }: { visit: Visit; Page: ComponentType<LogbookPage> }): JSX.Element {
  const chart = useChart(visit.world);
  const map = `/territory/${visit.world.worldId}`;
  const tabs = {
    [`${map}/inventory`]: common.inventory,
    [`${map}/story`]: t.story,
    [`${map}/bests`]: t.bests,
    [`${map}/ranking`]: t.ranking,
  };
  return (
    <Screen title={visit.world.name} back={map} width="narrow" class="territory-logbook">
      <Tabs label={t.logbook} tabs={tabs} />
      <Loaded from={chart}>{(value) => <Page {...visit} chart={value} />}</Loaded>
    </Screen>
  );
}
