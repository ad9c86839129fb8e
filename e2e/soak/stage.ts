import { findRunnables } from "@orrery/local";
import { startNatsCluster } from "@orrery/testkit/nats-cluster";
import { startPlatform } from "@orrery/testkit/platform";
import { startPooler } from "@orrery/testkit/pooler";
import { startLocalServers } from "@orrery/testkit/servers";
import { mountSmallDisk } from "@orrery/testkit/small-disk";
import { ensurePrograms } from "../../deploy/local/install.js";
import { Deaths } from "./deaths.ts";
import { Line } from "./proxy.ts";
import { startBotsPushService } from "./push.ts";
import { linkToRelease } from "./releases.ts";

export const REPLICAS = [0, 1];
export const SERVICES = findRunnables()
  .filter(({ role }) => role !== "web")
  .map(({ name }) => name)
  .toSorted();
export const WITH_LOGS = SERVICES.filter((name) => name !== "gateway");

/** Fewer than a service's two replicas open, so that they share, and more than a frozen one can keep. */
const POOLED_CONNECTIONS = 8;

export interface StageOptions {
  /** A built checkout of an earlier release, on which it begins. */
  readonly from?: string;
  /** Hears every process, the servers included. */
  log?(name: string, line: string): void;
}

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** Two replicas of everything on servers of their own, with a line that can fail in front of each gateway and server. */
export async function startStage({ from, log }: StageOptions = {}) {
  ensurePrograms(["postgres", "nats-server", "pgbouncer"]);
  await using cleanUp = new AsyncDisposableStack();
  const own = async (starting) => cleanUp.adopt(await starting, (started) => started.stop());
  const deaths = new Deaths();
  let refusedWrites = 0;
  const onLine = (name: string, line: string): void => {
    log?.(name, line);
    deaths.hear(name, line);
    if (name === "postgres" && line.includes("No space left on device")) refusedWrites++;
  };
  const observer = { output: onLine, notice: (line: string) => log?.("servers", line) };

  const release = cleanUp.use(from ? linkToRelease(from) : undefined);
  const disk = cleanUp.use(await mountSmallDisk());
  const servers = await own(startLocalServers({ durable: true, dataDisk: disk?.path, observer }));
  // The cluster takes the place of this one.
  await servers.stopNats();
  const cluster = await own(startNatsCluster({ advertises: false, observer }));
  const pooling = { mode: "transaction", looksUpRoles: true, size: POOLED_CONNECTIONS, observer } as const;
  const pooler = await own(startPooler(servers.databaseUrl, pooling));
  const postgres = cleanUp.use(await Line.to(release ? servers.databaseUrl : pooler.url));
  const nats = cleanUp.use(await Line.to(...cluster.nodes.map(({ url }) => url)));
  const pushService = await own(startBotsPushService());
  const env = { ...pushService.env, DATABASE_URL: postgres.url, NATS_URL: nats.url };
  const platform = await own(
    startPlatform({ replicas: REPLICAS.length, servers, env, onLine, entryOf: release?.entryOf }),
  );
  const gateways = await Promise.all(platform.gatewayUrls.map(async (url) => cleanUp.use(await Line.to(url))));
  const running = cleanUp.move();
  return {
    ...{ platform, postgres: servers.postgres, pooler, cluster, disk, release, deaths },
    urls: gateways.map(({ url }) => url),
    lines: { clients: gateways, postgres: [postgres], nats: [nats] },
    refusedWrites: () => refusedWrites,
    isUpgraded: () => postgres.targets.includes(pooler.url),
    /** 0.1.0 cannot use a pooler, so that comes last. */
    finishUpgrade(): void {
      postgres.targets = [pooler.url];
      postgres.cut();
      postgres.mend();
    },
    kill(service: string, replica?: number): Promise<void> {
      for (const each of replica === undefined ? REPLICAS : [replica]) deaths.expectKill(`${service}.${each}`);
      return platform.kill(service, replica);
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
