import { type GetTodayResponse, RecordsServiceDefinition } from "@orrery/protocol/battle/v1/records";
import { connect, orrery, type Remote, useRefresh } from "#kit";

/** Ranks move as others finish. */
const REFRESH_MS = 60_000;

const records = connect(RecordsServiceDefinition);

export function useToday(): Remote<GetTodayResponse> {
  const remote = records.useQuery("getToday", {}, { keep: true });
  useRefresh(remote, REFRESH_MS);
  const { value } = remote;
  // What the device kept may be yesterday's.
  const isPast = value && value.dayEndsAtMs <= orrery.serverNowMs();
  return isPast ? { ...remote, value: { ...value, daily: undefined, rank: 0, players: 0, dayEndsAtMs: 0 } } : remote;
}
