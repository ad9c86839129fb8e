import { PersonalDataServiceDefinition as PersonalData } from "../generated/orrery/platform/v1/personal_data.ts";
import type { ReplicaClient } from "./grpc.ts";

const TIMEOUT_MS = 50_000;

/** Lends a replica of the service to `ask`. */
export type Reach = (service: string, ask: (client: ReplicaClient) => Promise<string>) => Promise<string>;

/** One JSON document with every service's part. It fails if any service does, since a part would pass for the whole. */
export async function exportPlayer(playerId: string, services: readonly string[], reach: Reach): Promise<string> {
  const ask = async (client: ReplicaClient): Promise<string> =>
    (await client.call(PersonalData, "exportPlayer", { playerId }, { timeoutMs: TIMEOUT_MS })).json;
  const members = await Promise.all(
    services.toSorted().map(async (service) => `${JSON.stringify(service)}: ${await reach(service, ask)}`),
  );
  const heading = `"playerId": ${JSON.stringify(playerId)}, "exportedAtMs": ${Date.now()}`;
  return `{${heading}, "services": {\n${members.join(",\n")}\n}}`;
}
