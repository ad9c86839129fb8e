import type { Logger } from "./log.ts";

const REMIND_MS = 60_000;
/** Between two reminders. An error whose words change every time must not flood the log. */
const MAX_CAUSES = 10;

function causeOf(error: unknown): string {
  return error instanceof Error ? `${error.message} ${error.cause ? causeOf(error.cause) : ""}` : String(error);
}

/** For work that may fail many times a second. Each cause is logged at once, and again every minute while it lasts. */
export class FailureLog {
  readonly #name: string;
  readonly #log: Logger;
  readonly #causes = new Set<string>();
  #remindAtMs = 0;
  #failures = 0;

  constructor(name: string, log: Logger) {
    this.#name = name;
    this.#log = log;
  }

  get isFailing(): boolean {
    return this.#failures > 0;
  }

  failed(err: unknown): void {
    this.#failures++;
    if (performance.now() >= this.#remindAtMs) {
      this.#causes.clear();
      this.#remindAtMs = performance.now() + REMIND_MS;
    }
    const cause = causeOf(err);
    if (this.#causes.has(cause) || this.#causes.size >= MAX_CAUSES) return;
    this.#causes.add(cause);
    this.#log.warn({ err, failures: this.#failures }, `${this.#name} failed, and keeps trying`);
  }

  worked(): void {
    if (this.isFailing) this.#log.info({ failures: this.#failures }, `${this.#name} works again`);
    this.#remindAtMs = 0;
    this.#failures = 0;
  }
}
