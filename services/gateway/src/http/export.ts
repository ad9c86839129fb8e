import { RefusalError } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import { exportPlayer } from "@orrery/protocol/player-export";
import type { Pool } from "../cluster/pool.ts";
import type { Gateway } from "../gateway.ts";
import { RateLimit, rateLimited } from "../rate-limit.ts";
import { unauthenticated } from "../sessions.ts";

/** An export reads all of a player's history. This allows two at once, then one every five seconds. */
const rate = new RateLimit(0.2);
/** Each is held in memory until it is whole. */
const MAX_EXPORTS_AT_ONCE = 4;
const exporting = new Set<string>();

/** `POST /api/export`: all that the services hold about the caller. */
export async function exportFor({ cluster: { pools } }: Gateway, caller: Caller | undefined): Promise<string> {
  if (!caller) throw unauthenticated();
  const { playerId } = caller;
  if (exporting.has(playerId) || exporting.size >= MAX_EXPORTS_AT_ONCE) {
    throw new RefusalError("rate_limited", "Another export is under way. Wait a moment, then try again.");
  }
  if (!rate.allows(playerId)) throw rateLimited();
  exporting.add(playerId);
  try {
    return await exportPlayer(playerId, [...pools.keys()], (service, ask) =>
      (pools.get(service) as Pool).send(playerId, ({ client }) => ask(client)),
    );
  } finally {
    exporting.delete(playerId);
  }
}
