import {
  AdminServiceDefinition as Admin,
  type GetStatusResponse,
  type ParkedEvent,
} from "@orrery/protocol/platform/v1/admin";
import type { Cli } from "./cli.ts";

export { Admin };

export async function statusOf(cli: Cli, service: string): Promise<GetStatusResponse> {
  return (await cli.connect(service)).call(Admin, "getStatus", {});
}

export function describeParked({ source, sequence, type, reason }: ParkedEvent): string {
  return `event ${sequence} of ${source} (${type}) is parked: ${reason}`;
}
