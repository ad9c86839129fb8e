import { type Addresses, DataFolder, Failure, typed } from "@orrery/local";
import { parseServices, SERVICES_FORM } from "@orrery/process/services";
import { isRefusal } from "@orrery/protocol";
import type { ReplicaClient } from "@orrery/protocol/grpc";

export interface System {
  readonly services: Addresses;
  readonly clusterToken: string;
  /** Known only for a system that `orrery up` runs. */
  readonly gatewayUrls: readonly string[];
}

/** The system that ORRERY_SERVICES names, or else the one that runs on the data folder. */
export function findSystem(environment: NodeJS.ProcessEnv = process.env): System {
  const [services, clusterToken] = [environment.ORRERY_SERVICES?.trim(), environment.ORRERY_CLUSTER_TOKEN?.trim()];
  if (services) {
    if (!clusterToken) throw new Failure("ORRERY_SERVICES is set, so ORRERY_CLUSTER_TOKEN must be too.");
    const addresses = parseServices(services);
    if (!addresses) throw new Failure(`ORRERY_SERVICES ${SERVICES_FORM}`);
    return { services: Object.fromEntries(addresses), clusterToken, gatewayUrls: [] };
  }
  const data = DataFolder.from(environment);
  const running = data.running();
  if (running) return running;
  throw new Failure(
    `Orrery is not running on ${data.path}. Start it with \`${typed("up")}\`, or say where it runs with ORRERY_DATA, ` +
      "or with ORRERY_SERVICES and ORRERY_CLUSTER_TOKEN.",
  );
}

/** Asks every replica at once and keeps the first to answer, so one that is dead or frozen costs no time. */
export async function connectTo({ services, clusterToken }: System, service: string): Promise<ReplicaClient> {
  const addresses = Object.hasOwn(services, service) ? services[service] : undefined;
  if (!addresses)
    throw new Failure(`No service is called "${service}". There are: ${Object.keys(services).join(", ")}.`);
  const { ReplicaClient } = await import("@orrery/protocol/grpc");
  const { AdminServiceDefinition } = await import("@orrery/protocol/platform/v1/admin");
  const clients = addresses.map((address) => new ReplicaClient(address, clusterToken));
  let chosen: ReplicaClient | undefined;
  try {
    chosen = await Promise.any(
      clients.map((client) => client.call(AdminServiceDefinition, "getStatus", {}).then(() => client)),
    );
    return chosen;
  } catch (error) {
    const [cause] = (error as AggregateError).errors;
    const reason = isRefusal(cause, "unauthenticated")
      ? "It does not accept this ORRERY_CLUSTER_TOKEN."
      : cause.message;
    throw new Failure(`Cannot use ${service} at ${addresses.join(", ")}. ${reason}`);
  } finally {
    for (const client of clients) if (client !== chosen) client.close();
  }
}
