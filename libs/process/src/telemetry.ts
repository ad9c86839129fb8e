import { setTimeout as sleep } from "node:timers/promises";
import { DiagLogLevel, diag } from "@opentelemetry/api";
import { z } from "zod";
import { FailureLog } from "./failure-log.ts";
import type { Logger } from "./log.ts";
import { currentProgram } from "./program.ts";
import { readSettings, urlSetting, wholeNumberSetting } from "./settings.ts";

/** A collector that is down must not hold up a shutdown. */
const LAST_EXPORT_TIMEOUT_MS = 3000;
const SHARE = "must be a number from 0 to 1";
const telemetrySettings = {
  OTEL_EXPORTER_OTLP_ENDPOINT: urlSetting("http", "https").optional(),
  OTEL_TRACES_SAMPLER_ARG: z.coerce.number(SHARE).min(0, SHARE).max(1, SHARE).default(1),
  OTEL_METRIC_EXPORT_INTERVAL: wholeNumberSetting(100, 3_600_000).default(15_000),
};

/** Exports traces and metrics over OTLP when the operator names a collector. Until then the SDK is not even loaded. */
export async function startTelemetry(service: string, log: Logger): Promise<() => Promise<void>> {
  const settings = readSettings(telemetrySettings);
  const endpoint = settings.OTEL_EXPORTER_OTLP_ENDPOINT?.replace(/\/$/, "");
  if (!endpoint) return async () => {};

  const { detectResources, envDetector, resourceFromAttributes } = await import("@opentelemetry/resources");
  const tracing = await import("@opentelemetry/sdk-trace");
  const { MeterProvider, PeriodicExportingMetricReader } = await import("@opentelemetry/sdk-metrics");
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const { OTLPMetricExporter } = await import("@opentelemetry/exporter-metrics-otlp-http");

  // The SDK tells nobody else of a collector that is down, or a gauge that cannot be read.
  const failures = new FailureLog("Telemetry", log);
  const error = (...words: unknown[]): void => failures.failed(words.join(" "));
  diag.setLogger(
    { error, warn: error, info: error, debug: error, verbose: error },
    { logLevel: DiagLogLevel.ERROR, suppressOverrideMessage: true },
  );

  const resource = resourceFromAttributes({
    "service.namespace": "orrery",
    "service.name": service,
    "service.instance.id": crypto.randomUUID(),
  }).merge(detectResources({ detectors: [envDetector] }));
  const tracers = new tracing.TracerProvider({
    resource,
    sampler: new tracing.ParentBasedSampler({
      root: new tracing.TraceIdRatioBasedSampler(settings.OTEL_TRACES_SAMPLER_ARG),
    }),
    spanProcessors: [
      new tracing.BatchSpanProcessor({ exporter: new OTLPTraceExporter({ url: `${endpoint}/v1/traces` }) }),
    ],
  });
  const exportIntervalMillis = settings.OTEL_METRIC_EXPORT_INTERVAL;
  const exporter = new OTLPMetricExporter({ url: `${endpoint}/v1/metrics` });
  const meters = new MeterProvider({
    resource,
    readers: [new PeriodicExportingMetricReader({ exporter, exportIntervalMillis })],
  });
  currentProgram().telemetry = { tracer: tracers.getTracer("orrery"), meter: meters.getMeter("orrery") };
  return async () => {
    await Promise.race([Promise.allSettled([tracers.shutdown(), meters.shutdown()]), sleep(LAST_EXPORT_TIMEOUT_MS)]);
  };
}
