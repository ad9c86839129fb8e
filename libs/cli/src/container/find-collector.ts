import { Resolver } from "node:dns/promises";

const LOOKUP_TIMEOUT_MS = 300;

/** A Compose profile can add a collector, but no setting to the other containers, so they look for it as they start. */
export async function findCollector(): Promise<void> {
  const url = URL.parse(process.env.ORRERY_COLLECTOR_IF_FOUND ?? "");
  if (!url || process.env.OTEL_EXPORTER_OTLP_ENDPOINT) return;
  const resolver = new Resolver({ timeout: LOOKUP_TIMEOUT_MS, tries: 2 });
  const addresses = await resolver.resolve4(url.hostname).catch(() => []);
  if (addresses.length > 0) process.env.OTEL_EXPORTER_OTLP_ENDPOINT = url.origin;
}
