import {
  AdminServiceDefinition as Admin,
  type GetStatusResponse,
  type ParkedEvent,
} from "@orrery/protocol/platform/v1/admin";
import type { Cli } from "./cli.ts";

export { Admin };

export type Statuses = ReadonlyMap<string, GetStatusResponse>;

/** How far one service has come through another's public events. */
export interface Feed {
  readonly source: string;
  readonly handled: number;
  readonly published: number;
}

export async function statusOf(cli: Cli, service: string): Promise<GetStatusResponse> {
  return (await cli.connect(service)).call(Admin, "getStatus", {});
}

export function feedsOf(service: string, { consumes, cursors }: GetStatusResponse, sources: Statuses): Feed[] {
  const others = consumes ? [...sources].filter(([source]) => source !== service) : [];
  return others.map(([source, { publicEvents }]) => ({
    source,
    handled: cursors[source] ?? 0,
    published: publicEvents,
  }));
}

export function describeParked({ source, sequence, type, reason }: ParkedEvent): string {
  return `event ${sequence} of ${source} (${type}) is parked: ${reason}`;
}
