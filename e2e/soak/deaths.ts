const DIED = /^(\S+) (exited with code \d+|was killed by \w+)/;
const REWOUND = "may have gone back to before this replica started";

/** Reads what the processes and their supervisor say, for deaths that no fault caused. */
export class Deaths {
  /** Each with the process's last words. */
  readonly unexplained: string[] = [];
  /** Replicas that stopped on purpose, since the database had been replaced or restarted under them. */
  afterRewinds = 0;
  readonly #lives = new Map<string, { lastLine?: string; mayStop?: boolean; saidRewound?: boolean }>();
  readonly #doomed = new Set<string>();

  /** The soak is about to send this process SIGKILL. */
  expectKill(name: string): void {
    this.#doomed.add(name);
  }

  hear(name: string, line: string): void {
    if (name === "postgres" && line.includes("is ready to accept connections")) {
      for (const life of this.#lives.values()) life.mayStop = true;
    }
    if (name !== "supervisor") {
      const life = this.#lives.get(name);
      this.#lives.set(name, { ...life, lastLine: line, saidRewound: life?.saidRewound || line.includes(REWOUND) });
      return;
    }
    const [, dead, how] = DIED.exec(line) ?? [];
    if (!dead) return;
    const { lastLine, mayStop, saidRewound } = this.#lives.get(dead) ?? {};
    this.#lives.set(dead, {});
    if (how === "was killed by SIGKILL" && this.#doomed.delete(dead)) return;
    if (how === "exited with code 0" && saidRewound && mayStop) this.afterRewinds++;
    else this.unexplained.push(`${line} Its last words: ${lastLine}`);
  }
}
