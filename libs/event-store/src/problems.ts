import { isRefusal, unavailable } from "@orrery/protocol";
import type { DatabaseHealth } from "@orrery/protocol/platform/v1/health";
import { explain, isDiskFull, sqlState } from "./connection/refusals.ts";

export const DATABASE_PROBLEMS = {
  disk_full: "The database has no space left on its disk.",
  read_only: "The database is read-only.",
  failing: "The database fails with an error.",
  unreachable: "The database is not answering.",
} as const;
type Problem = keyof typeof DATABASE_PROBLEMS;

const BY_STATE: Record<string, Problem> = { 25006: "read_only", 58030: "failing" };

const problemOf = (error: unknown): Problem =>
  isDiskFull(error) ? "disk_full" : (BY_STATE[sqlState(error) ?? ""] ?? "unreachable");

export const outage = (error: unknown): Error => unavailable(DATABASE_PROBLEMS[problemOf(error)], error);

/** What a query's failure says of the database. */
export function diagnose(error: unknown): DatabaseHealth {
  const isOutage = isRefusal(error, "unavailable");
  const cause = isOutage ? (error.cause ?? error) : error;
  const problem = isOutage ? problemOf(cause) : "failing";
  return { problem, message: DATABASE_PROBLEMS[problem], detail: explain(cause) };
}
