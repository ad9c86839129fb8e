import { metrics, trace } from "@opentelemetry/api";
import { readSettings, urlSetting } from "./settings.ts";

const METRIC_INTERVAL_MS = 15_000;

/** Exports traces and metrics over OTLP when the operator names a collector. Until then the SDK is not even loaded. */
export async function startTelemetry(service: string): Promise<() => Promise<void>> {
  const settings = readSettings({ OTEL_EXPORTER_OTLP_ENDPOINT: urlSetting("http", "https").optional() });
  if (!settings.OTEL_EXPORTER_OTLP_ENDPOINT) return async () => {};

  const { detectResources, envDetector, resourceFromAttributes } = await import("@opentelemetry/resources");
  const { BasicTracerProvider, BatchSpanProcessor } = await import("@opentelemetry/sdk-trace-base");
  const { MeterProvider, PeriodicExportingMetricReader } = await import("@opentelemetry/sdk-metrics");
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const { OTLPMetricExporter } = await import("@opentelemetry/exporter-metrics-otlp-http");

  const resource = resourceFromAttributes({
    "service.namespace": "orrery",
    "service.name": service,
    "service.instance.id": crypto.randomUUID(),
  }).merge(detectResources({ detectors: [envDetector] }));
  const tracers = new BasicTracerProvider({
    resource,
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  const exportIntervalMillis = Number(process.env.OTEL_METRIC_EXPORT_INTERVAL) || METRIC_INTERVAL_MS;
  const meters = new MeterProvider({
    resource,
    readers: [new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter(), exportIntervalMillis })],
  });
  trace.setGlobalTracerProvider(tracers);
  metrics.setGlobalMeterProvider(meters);
  return async () => void (await Promise.allSettled([tracers.shutdown(), meters.shutdown()]));
}
