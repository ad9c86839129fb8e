import { AsyncLocalStorage } from "node:async_hooks";
import type { Meter, Tracer } from "@opentelemetry/api";

export type Stop = () => Promise<void>;

/** A service, the gateway or the web server. Each has a process to itself, unless they run compact. */
export interface Program {
  /** The path of its `main`. */
  readonly entry: string;
  readonly environment: NodeJS.ProcessEnv;
  telemetry?: { readonly tracer: Tracer; readonly meter: Meter };
  /** Only in a shared process, which then does the stopping. */
  readonly onServing?: (stop: Stop) => void;
}

const alone: Program = {
  // The image's entry point loads this module, and only then becomes the program that it was asked for.
  get entry(): string {
    return process.argv[1] ?? "";
  },
  environment: process.env,
};
const sharing = new AsyncLocalStorage<Program>();

/** Ask while the program is set up. In a shared process, a call that comes in on a socket belongs to none of them. */
export function currentProgram(): Program {
  return sharing.getStore() ?? alone;
}

export function asProgram<Result>(program: Program, work: () => Result): Result {
  return sharing.run(program, work);
}
