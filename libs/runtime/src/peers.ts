import type { Bus } from "@orrery/bus";
import { type Logger, Loop } from "@orrery/process";

/** A replica that arrives says so itself. Asking again only finds out that the others have gone. */
const ASK_MS = 30_000;

/** The other replicas of this service. With none, there is nobody to tell of a change, and no work to take over. */
export class Peers {
  readonly loop: Loop;
  readonly listeners = new Set<(hint: string) => void>();
  /** Called with every sign that it may not be alone. */
  onCompany = (): void => {};
  readonly #bus: Bus;
  readonly #subject: string;
  #isAlone = false;
  #signsOfLife = 0;

  constructor(service: string, bus: Bus, log: Logger) {
    this.#bus = bus;
    this.#subject = `hints.changed.${service}`;
    this.loop = new Loop({ name: "The search for other replicas", log, everyMs: ASK_MS }, async () => {
      if (!bus.isConnected) return;
      const signsBefore = this.#signsOfLife;
      // Whoever listens takes the question for a hint, and so learns of this replica.
      const isHeard = await bus.isHeard(this.#subject);
      if (isHeard) this.#expectOthers();
      else this.#isAlone = this.#signsOfLife === signsBefore;
    });
    bus.onHint(this.#subject, (hint) => {
      this.#expectOthers();
      for (const listener of this.listeners) listener(hint);
    });
    bus.onConnectionChange(() => {
      this.#expectOthers();
      this.loop.wake();
    });
  }

  /** False while that is unknown. It can be wrong, so nothing but speed may depend on it. */
  get isAlone(): boolean {
    return this.#isAlone && this.#bus.isConnected;
  }

  hint(text: string): void {
    this.#bus.hint(this.#subject, text);
  }

  #expectOthers(): void {
    this.#isAlone = false;
    this.#signsOfLife++;
    this.onCompany();
  }
}
