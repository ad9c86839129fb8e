import type { GetStatusResponse } from "../generated/orrery/platform/v1/admin.ts";

export type Statuses = ReadonlyMap<string, GetStatusResponse>;

/** How far one service has come through another's public events. */
export interface Feed {
  readonly source: string;
  readonly handled: number;
  readonly published: number;
}

export function feedsOf(service: string, { consumes, cursors }: GetStatusResponse, sources: Statuses): Feed[] {
  const others = consumes ? [...sources].filter(([source]) => source !== service) : [];
  return others.map(([source, { publicEvents }]) => ({
    source,
    handled: cursors[source] ?? 0,
    published: publicEvents,
  }));
}
