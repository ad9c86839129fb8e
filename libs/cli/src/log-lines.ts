const LEVELS: Readonly<Record<number, string>> = {
  10: "trace",
  20: "debug",
  30: "info",
  40: "warn",
  50: "error",
  60: "fatal",
};
const SERVERS = new Set(["postgres", "nats"]);
/** PostgreSQL also says FATAL to each client that it turns away while it starts or stops, which is no news. */
const SERVER_TROUBLE =
  /(?:PANIC|FATAL):(?! +(?:the database system is|terminating connection|connection to client))|\[(?:ERR|FTL)]/;
/** The supervisor reports this once, however many processes say it. */
const CANNOT_START = /^\S+ cannot start: /;

function parsed(line: string): Record<string, unknown> | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** One line of a process's output as a person reads it, or undefined when it is not worth their time. */
export function readableLine(source: string, line: string, logLevel: string): string | undefined {
  if (SERVERS.has(source)) {
    return ["debug", "trace"].includes(logLevel) || SERVER_TROUBLE.test(line) ? `${source}: ${line}` : undefined;
  }
  const entry = parsed(line);
  if (!entry) return CANNOT_START.test(line) ? undefined : `${source}: ${line}`;
  const { time, level, msg, name, pid: _pid, hostname: _hostname, ...details } = entry;
  const clock = new Date(Number(time)).toTimeString().slice(0, 8);
  const rest = Object.keys(details).length > 0 ? ` ${JSON.stringify(details)}` : "";
  // The source names the replica too, but not which program of a compact process spoke.
  const speaker = typeof name === "string" ? source.replace(/^compact\b/, name) : source;
  return `${clock} ${LEVELS[Number(level)] ?? level} ${speaker}: ${msg}${rest}`;
}
