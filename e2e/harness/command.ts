import { constants } from "node:os";

export const say = (line: string) => process.stderr.write(`${process.uptime().toFixed(0).padStart(5)} s  ${line}\n`);

const write = (stream, text) => new Promise((resolve) => stream.write(`${text}\n`, resolve));
export const print = (text: string) => write(process.stdout, text);

export function wholeNumber(options: Record<string, unknown>, name: string, highest: number): number {
  const text = String(options[name]);
  if (/^[1-9]\d*$/.test(text) && Number(text) <= highest) return Number(text);
  throw new Error(`--${name} must be a whole number from 1 to ${highest}.`);
}

/** `unlessStopped` rejects at Ctrl-C or the time limit, so that its caller can clean up without waiting for the work. */
export function stopAtSignalOr(limitMs: number, tooLong: string) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  stopped.catch(() => {});
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => stopping.abort(Object.assign(new Error(`Stopped by ${name}.`), { exitCode })));
  }
  setTimeout(() => stopping.abort(new Error(tooLong)), limitMs);
  return { signal, unlessStopped: <Result>(work: Promise<Result>) => Promise.race([work, stopped]) };
}

/** Exits with the code that `main` gives, or says why it failed. */
export async function runCommand(main: () => Promise<number>): Promise<never> {
  process.exit(await main().catch((error) => write(process.stderr, error.message).then(() => error.exitCode ?? 1)));
}
