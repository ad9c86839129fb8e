import { feedsOf } from "@orrery/protocol";
import type { GetHealthResponse, RetryParkedResponse } from "@orrery/protocol/console/v1/console";
import type { CallOptions } from "@orrery/protocol/grpc";
import {
  AdminServiceDefinition as Admin,
  type GetStatusResponse,
  RebuildState,
} from "@orrery/protocol/platform/v1/admin";
import { View } from "@orrery/runtime";
import type { Cluster, Probe } from "./cluster.ts";

/** One call offers every parked event, however many there are. */
const RETRY_TIMEOUT_MS = 10 * 60_000;

/** Its version is a clock that never goes back, so it is read again whenever the runtime checks on a watch. */
export function healthView(cluster: Cluster): View<GetHealthResponse> {
  const version = async (): Promise<number> => Math.floor((performance.timeOrigin + performance.now()) / 1000);
  const read = async (): Promise<{ version: number; value: GetHealthResponse }> => ({
    version: await version(),
    value: await readHealth(cluster),
  });
  return View.of({ topic: "health", version, read }, (health) => health);
}

async function readHealth(cluster: Cluster): Promise<GetHealthResponse> {
  const probed = await Promise.all(cluster.names.map(async (name) => ({ name, probes: await cluster.probe(name) })));
  const statuses = new Map<string, GetStatusResponse>();
  for (const { name, probes } of probed) {
    const status = bestOf(probes);
    if (status) statuses.set(name, status);
  }
  const services = probed.map(({ name, probes }) => {
    const status = statuses.get(name);
    const feeds = status ? feedsOf(name, status, statuses) : [];
    const lags = feeds.map(({ source, published, handled }) => [source, Math.max(0, published - handled)]);
    const replicas = probes.map(({ address, status, problem }) => ({
      address,
      answers: status !== undefined,
      problem,
    }));
    return { name, replicas, status, consumerLags: Object.fromEntries(lags) };
  });
  return { services };
}

/** Every replica relays, and one is enough. */
function bestOf(probes: readonly Probe[]): GetStatusResponse | undefined {
  return probes.flatMap(({ status }) => status ?? []).sort((one, other) => one.relayLag - other.relayLag)[0];
}

export function retryParked(cluster: Cluster, service: string, options: CallOptions): Promise<RetryParkedResponse> {
  return cluster.use(service, (client) =>
    client.call(Admin, "retryParked", {}, { ...options, timeoutMs: RETRY_TIMEOUT_MS }),
  );
}

/** The service carries on alone, so the rebuild outlives the page and this replica. One under way is left to finish. */
export function startRebuild(cluster: Cluster, service: string, options: CallOptions): Promise<object> {
  return cluster.use(service, async (client) => {
    const { rebuild } = await client.call(Admin, "getStatus", {});
    if (rebuild?.state === RebuildState.RUNNING) return {};
    const responses = client.read(Admin, "rebuild", {}, options);
    await responses.next();
    await responses.return(undefined);
    return {};
  });
}
