import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { language, type Remote } from "#kit";
import { territory } from "../territory.ts";
import { type Chart, drawUpChart } from "./chart.ts";

/** A large map is slow to fetch and to lay out, and players come back to the one that they just left. */
let latest: { readonly key: string; readonly chart: Chart } | undefined;

export function useChart({ worldId, mapHash }: WorldSummary): Remote<Chart> {
  const key = `${mapHash} ${language.value}`;
  const query = territory.useQuery("getMap", latest?.key === key ? undefined : { worldId, language: language.value });
  if (latest?.key !== key && query.value?.map) latest = { key, chart: drawUpChart(query.value.map) };
  return { ...query, value: latest?.key === key ? latest.chart : undefined };
}
