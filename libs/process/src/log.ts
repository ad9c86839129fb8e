import { type Logger, levels, pino } from "pino";
import { z } from "zod";
import { readSettings } from "./settings.ts";

export type { Logger };

const LEVELS = [...Object.keys(levels.values), "silent"];
const ignore = (): void => {};

/** A driver's error can carry a query's parameters or a whole row, so only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return { name, message, stack, code: Reflect.get(error, "code"), cause: cause ? describeError(cause) : undefined };
}

export function createLogger(service: string): Logger {
  const { LOG_LEVEL } = readSettings({
    LOG_LEVEL: z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`).default("info"),
  });
  // Pino's own writer would retry for ever at exit once its reader has gone, as when the supervisor is killed.
  const output = process.stdout.off("error", ignore).on("error", ignore);
  return pino({ name: service, level: LOG_LEVEL, serializers: { err: describeError } }, output);
}
