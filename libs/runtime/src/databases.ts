import { EventEmitter } from "node:events";
import { Epoch, openDatabase, type Store, type StoreDatabase } from "@orrery/event-store";
import { shareConnections } from "./connection-shares.ts";

/** Commits and version checks each go one batch at a time, so a flood of reads or a dead connection must not hold them. */
export interface Databases {
  readonly queries: StoreDatabase;
  readonly commits: Store;
  /** For versions, and for the background's quick looks. It is the one connection that an idle replica keeps. */
  readonly lookups: StoreDatabase;
  readonly outages: EventEmitter<{ outage: [Error] }>;
  close(): Promise<unknown>;
}

const LANE_TIMEOUT_MS = 10_000;

export function openDatabases(url: string, schema: string, connections: number): Databases {
  const epoch = new Epoch();
  const outages: Databases["outages"] = new EventEmitter();
  const onOutage = (error: Error): void => void outages.emit("outage", error);
  const lane = { url, schema, epoch, onOutage, connections: 1, queryTimeoutMs: LANE_TIMEOUT_MS };
  const pools: Omit<Databases, "outages" | "close"> = {
    queries: openDatabase({
      url,
      schema,
      epoch,
      onOutage,
      connections: connections - 2,
      admit: shareConnections(connections - 2),
    }),
    commits: openDatabase(lane),
    lookups: openDatabase({ ...lane, plansOnce: true }),
  };
  return { ...pools, outages, close: () => Promise.all(Object.values(pools).map((db) => db.destroy())) };
}
