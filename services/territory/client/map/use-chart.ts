import type { GetMapResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { useEffect, useState } from "preact/hooks";
import { connection, keep, kept, language, type Remote } from "#kit";
import { territory } from "../territory.ts";
import { type Chart, drawUpChart } from "./chart.ts";

/** A large map is slow to lay out, and players come back to the one that they just left. */
let latest: { readonly key: string; readonly chart: Chart } | undefined;

const shelfOf = (worldId: string): string => `territory.map ${worldId}`;

/** As this device last had it. */
export async function keptMap(worldId: string): Promise<GetMapResponse["map"]> {
  return (await kept<Pick<GetMapResponse, "map">>(shelfOf(worldId)))?.map;
}

/** A map is fetched once for each edition and language. Any other that the device has stands in while the server is away. */
export function useChart({ worldId, mapHash }: WorldSummary): Remote<Chart> {
  const shelf = shelfOf(worldId);
  const key = `${worldId} ${mapHash} ${language.value}`;
  const [found, setFound] = useState<{ wanted: string; key?: string; map?: GetMapResponse["map"] }>({ wanted: "" });
  const mustFetch = latest?.key !== key && found.wanted === key && found.key !== key;
  // The hash is not sent. It keeps the last edition's answer from being taken for this one's.
  const request = { worldId, language: language.value, mapHash };
  const query = territory.useQuery("getMap", mustFetch ? request : undefined);

  useEffect(() => {
    if (latest?.key !== key) void kept<typeof found>(shelf).then((copy) => setFound({ ...copy, wanted: key }));
  }, [key]);

  const fetched = query.value?.map;
  if (fetched && latest?.key !== key) {
    latest = { key, chart: drawUpChart(fetched) };
    void keep(shelf, { key, map: fetched });
  }
  const copy = found.wanted === key && (found.key === key || connection.value === "offline") ? found : undefined;
  if (copy?.key && copy.map && latest?.key !== key && latest?.key !== copy.key) {
    latest = { key: copy.key, chart: drawUpChart(copy.map) };
  }
  return { ...query, value: latest && [key, copy?.key].includes(latest.key) ? latest.chart : undefined };
}
