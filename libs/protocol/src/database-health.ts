import type { DatabaseHealth } from "../generated/orrery/platform/v1/health.ts";

/** For operators. Empty while all is well. */
export function describeDatabase(health: DatabaseHealth | undefined): string {
  return health?.problem ? `${health.message} (${health.detail})` : "";
}
