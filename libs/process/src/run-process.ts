import { once } from "node:events";
import { flushCompileCache } from "node:module";
import type { Server } from "node:net";
import { createLogger, type Logger } from "./log.ts";
import { StartupError } from "./settings.ts";
import { startTelemetry } from "./telemetry.ts";

/** `EX_CONFIG`: tells a supervisor not to start the process again. */
const EXIT_MISCONFIGURED = 78;
const SHUTDOWN_TIMEOUT_MS = 10_000;

export type Stop = () => Promise<void>;

/** The life of every Orrery process. `start` resolves once it serves, with the function that stops it gracefully. */
export async function runProcess(name: string, start: (log: Logger) => Promise<Stop>): Promise<void> {
  let stop: Stop | undefined;
  let stopping = false;
  const shutDown = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_TIMEOUT_MS);
    await stop?.();
    process.exit(0);
  };
  // The channel to the supervisor closes when that is killed, and an orphan would keep its port.
  for (const signal of ["SIGTERM", "SIGINT", "disconnect"]) process.on(signal, shutDown);
  if (process.send && !process.connected) await shutDown();

  try {
    const log = createLogger(name);
    process.on("uncaughtException", (err) => {
      log.fatal({ err }, "crashed");
      log.flush(() => process.exit(1));
    });
    const stopTelemetry = await startTelemetry(name, log);
    const stopServing = await start(log);
    stop = async () => {
      await stopServing();
      await stopTelemetry();
    };
    log.info("ready");
    if (process.connected) process.send?.("ready");
    // Node would save it only at a clean exit, and a start after a crash is the one that must be quick.
    flushCompileCache();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    process.stderr.write(`${name} cannot start: ${error.message}\n`, () => process.exit(EXIT_MISCONFIGURED));
  }
}

export function cannotListen(host: string, port: number, cause: unknown): StartupError {
  const { message } = cause as Error;
  const reason = message.includes("EADDRINUSE") ? "another program uses that port" : message;
  return new StartupError(`cannot listen on ${host}:${port}: ${reason}`);
}

export async function listen(server: Server, { HOST, PORT }: { HOST: string; PORT: number }): Promise<void> {
  // The queue must hold the clients of a restarted gateway, which all return at once.
  server.listen({ host: HOST, port: PORT, backlog: 4096 });
  await once(server, "listening").catch((error) => {
    throw cannotListen(HOST, PORT, error);
  });
}
