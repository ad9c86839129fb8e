import { once } from "node:events";
import { flushCompileCache } from "node:module";
import type { Server } from "node:net";
import { createLogger, type Logger } from "./log.ts";
import { currentProgram, type Stop } from "./program.ts";
import { StartupError } from "./settings.ts";
import { startTelemetry } from "./telemetry.ts";

/** `EX_CONFIG`: tells a supervisor not to start the process again. */
const EXIT_MISCONFIGURED = 78;
const SHUTDOWN_TIMEOUT_MS = 10_000;

type Start = (log: Logger) => Promise<Stop>;

/** A program's `main`. `start` resolves once it serves, with the function that stops it gracefully. */
export async function runProcess(name: string, start: Start): Promise<void> {
  const { onServing } = currentProgram();
  if (onServing) onServing(await serve(name, start));
  else await live(name, () => serve(name, start));
}

async function serve(name: string, start: Start): Promise<Stop> {
  try {
    const log = createLogger(name);
    const stopTelemetry = await startTelemetry(name, log);
    const stopServing = await start(log);
    log.info("ready");
    return async () => {
      await stopServing();
      await stopTelemetry();
    };
  } catch (error) {
    throw error instanceof StartupError ? new StartupError(`${name} cannot start: ${error.message}`) : error;
  }
}

/** The life of every Orrery process. */
export async function live(name: string, start: () => Promise<Stop>): Promise<void> {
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
  process.on("uncaughtException", (err) => {
    const log = createLogger(name);
    log.fatal({ err }, "crashed");
    log.flush(() => process.exit(1));
  });

  try {
    stop = await start();
    if (process.connected) process.send?.("ready");
    // Node would save it only at a clean exit, and a start after a crash is the one that must be quick.
    flushCompileCache();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    process.stderr.write(`${error.message}\n`, () => process.exit(EXIT_MISCONFIGURED));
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
