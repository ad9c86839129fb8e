import {
  isSpanContextValid,
  type Meter,
  metrics,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";

const TRACEPARENT = /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/;
const KINDS = { server: SpanKind.SERVER, producer: SpanKind.PRODUCER, consumer: SpanKind.CONSUMER };
const tracer = trace.getTracer("orrery");

export interface Span {
  /** To hand to the next hop. Empty when nothing is traced. */
  readonly traceparent: string;
  end(refusalCode?: string): void;
}

const UNTRACED: Span = { traceparent: "", end(): void {} };
let isTracing = false;

export function traceWith(provider: TracerProvider): void {
  trace.setGlobalTracerProvider(provider);
  isTracing = true;
}

/**
 * Trace context travels as a W3C `traceparent` beside each call and event, never in ambient state: one frame, commit
 * or page of events holds the work of many traces.
 */
export function startSpan(name: string, kind: keyof typeof KINDS, traceparent: string): Span {
  if (!isTracing && !traceparent) return UNTRACED;
  const [, traceId, spanId = "", flags = ""] = TRACEPARENT.exec(traceparent) ?? [];
  const parent = traceId
    ? trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true })
    : ROOT_CONTEXT;
  const span = tracer.startSpan(name, { kind: KINDS[kind] }, parent);
  const own = span.spanContext();
  return {
    traceparent: isSpanContextValid(own) ? `00-${own.traceId}-${own.spanId}-0${own.traceFlags & 1}` : "",
    end(refusalCode?: string): void {
      if (refusalCode) span.setAttribute("orrery.refusal", refusalCode);
      if (refusalCode === "internal" || refusalCode === "unavailable") span.setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    },
  };
}

/** Call it after start-up: an instrument made before telemetry starts records nothing. */
export function meter(): Meter {
  return metrics.getMeter("orrery");
}
