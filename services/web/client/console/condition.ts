import type { ServiceHealth } from "@orrery/protocol/console/v1/console";

export type Condition = "well" | "behind" | "troubled" | "down";

/** A busy service is always a few events behind. */
export const NOTABLE_LAG = 100;
const NOTABLE_FAULT_MS = 24 * 60 * 60_000;

export function conditionOf({ status, replicas, consumerLags }: ServiceHealth): Condition {
  if (!status) return "down";
  if (status.parkedCount + status.lateTimers > 0 || replicas.some(({ answers, problem }) => !answers || problem))
    return "troubled";
  if (status.faults.some(({ atMs }) => Date.now() - atMs < NOTABLE_FAULT_MS)) return "troubled";
  const lags = [status.relayLag, ...Object.values(consumerLags), ...Object.values(status.projectionLags)];
  return lags.some((lag) => lag >= NOTABLE_LAG) ? "behind" : "well";
}
