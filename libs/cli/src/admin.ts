import {
  AdminServiceDefinition as Admin,
  FaultOutcome,
  type GetStatusResponse,
  type ParkedEvent,
  type RuleFault,
} from "@orrery/protocol/platform/v1/admin";
import type { Cli } from "./cli.ts";

export { Admin };

export async function statusOf(cli: Cli, service: string): Promise<GetStatusResponse> {
  return (await cli.connect(service)).call(Admin, "getStatus", {});
}

export function describeParked({ source, sequence, type, reason }: ParkedEvent): string {
  return `event ${sequence} of ${source} (${type}) is parked: ${reason}`;
}

const OUTCOMES: Partial<Record<FaultOutcome, string>> = {
  [FaultOutcome.PLAYED_ON]: "went on",
  [FaultOutcome.ABORTED]: "was ended",
  [FaultOutcome.STUCK]: "is stuck",
};

export function describeFault({ stream, step, atMs, seat, move, cause, outcome }: RuleFault): string {
  const where = [new Date(atMs).toISOString(), step, seat !== undefined && `seat ${seat}`, move && `move ${move}`];
  return `${stream} ${OUTCOMES[outcome]} after a fault in its rules (${where.filter(Boolean).join(", ")}): ${cause}`;
}
