import {
  createNoopMeter,
  isSpanContextValid,
  type Meter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { currentProgram } from "./program.ts";

const TRACEPARENT = /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/;
const KINDS = { server: SpanKind.SERVER, producer: SpanKind.PRODUCER, consumer: SpanKind.CONSUMER };
/** Records nothing, and passes a caller's context on. */
const PASSING_TRACER = trace.getTracer("orrery");

export interface Span {
  /** To hand to the next hop. Empty when nothing is traced. */
  readonly traceparent: string;
  end(refusalCode?: string): void;
}

const UNTRACED: Span = { traceparent: "", end(): void {} };

/**
 * Trace context travels as a W3C `traceparent` beside each call and event, never in ambient state: one frame, commit
 * or page of events holds the work of many traces.
 */
function startSpan(tracer: Tracer | undefined, name: string, kind: keyof typeof KINDS, traceparent: string): Span {
  if (!tracer && !traceparent) return UNTRACED;
  const [, traceId, spanId = "", flags = ""] = TRACEPARENT.exec(traceparent) ?? [];
  const parent = traceId
    ? trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true })
    : ROOT_CONTEXT;
  const span = (tracer ?? PASSING_TRACER).startSpan(name, { kind: KINDS[kind] }, parent);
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

/** Call it while the program is set up, as with `meter`. */
export function spanStarter(): (name: string, kind: keyof typeof KINDS, traceparent: string) => Span {
  return startSpan.bind(undefined, currentProgram().telemetry?.tracer);
}

/** Call it while the program is set up: before that, telemetry has not started. */
export function meter(): Meter {
  return currentProgram().telemetry?.meter ?? createNoopMeter();
}
