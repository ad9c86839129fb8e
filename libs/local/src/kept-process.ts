import type { ChildProcess } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { Failure } from "./failure.ts";
import { childrenOf, signalProcess } from "./processes.ts";
import { runAtExit } from "./run-at-exit.ts";

/** `EX_CONFIG`: the process says that starting it again would not help. */
const EXIT_MISCONFIGURED = 78;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 10_000;
/** A process that lived this long was not in a crash loop. */
const STEADY_AFTER_MS = 30_000;
/** Longer than the ten seconds that a service gives itself. */
const STOP_TIMEOUT_MS = 15_000;
const REMEMBERED_LINES = 20;

export interface Recipe {
  readonly name: string;
  /** Spawns it detached, so that a Ctrl-C reaches only the supervisor, which stops things in order. */
  spawn(): ChildProcess;
  /** What it prints once it serves. Without this, it sends the message "ready". */
  readonly readyLine?: RegExp;
  readonly stopSignal: NodeJS.Signals;
  /** How many times it may fail before it has served once. */
  readonly startAttempts: number;
}

export interface Observer {
  output(name: string, line: string): void;
  /** Something that the operator should know. */
  notice(message: string): void;
  /** A process has been given up on. */
  failed?(failure: Failure): void;
  /** Returns what to call when that process has ended. */
  spawned?(pid: number, stopSignal: NodeJS.Signals): () => void;
}

/** A program that is started again whenever it dies, and that does not outlive this process. */
export class KeptProcess {
  readonly #recipe: Recipe;
  readonly #observer: Observer;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #child: ChildProcess | undefined;
  /** A child that has been told to end, and whose late "ready" means nothing. */
  #doomed: ChildProcess | undefined;
  #state: "stopped" | "starting" | "ready" | Failure = "stopped";
  #hasServed = false;
  #crashes = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(recipe: Recipe, observer: Observer) {
    this.#recipe = recipe;
    this.#observer = observer;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  get isStopped(): boolean {
    return this.#state === "stopped";
  }

  async start(): Promise<void> {
    while (this.isStopped && this.#child) await once(this.#changes, "change");
    if (this.isStopped || this.#state instanceof Failure) {
      this.#hasServed = false;
      this.#crashes = 0;
      this.#launch();
    }
    await this.ready();
  }

  /** Resolves once it serves, or has been stopped on purpose. */
  async ready(): Promise<void> {
    while (this.#state === "starting") await once(this.#changes, "change");
    if (this.#state instanceof Failure) throw this.#state;
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Kills it as a crash would, so it starts again. */
  async kill(): Promise<void> {
    this.#crashes = 0;
    if (this.#state === "ready") this.#enter("starting");
    await this.#end("SIGKILL");
  }

  async stop(signal: NodeJS.Signals = this.#recipe.stopSignal): Promise<void> {
    clearTimeout(this.#retry);
    this.#enter("stopped");
    const impatience = setTimeout(() => this.#end("SIGKILL"), STOP_TIMEOUT_MS);
    await this.#end(signal);
    clearTimeout(impatience);
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child;
    this.#doomed = child;
    if (signal === "SIGKILL" && child?.pid && child.kill("SIGSTOP")) {
      for (const pid of childrenOf(child.pid)) signalProcess(pid, "SIGKILL");
    }
    child?.kill(signal);
    child?.kill("SIGCONT");
    while (child && this.#child === child) await once(this.#changes, "change");
  }

  #enter(state: "stopped" | "starting" | "ready" | Failure): void {
    this.#state = state;
    this.#changes.emit("change");
  }

  #launch(): void {
    const { name, spawn, readyLine, stopSignal } = this.#recipe;
    const bornAtMs = performance.now();
    const lastLines: string[] = [];
    const hear = (line: string): void => {
      if (lastLines.push(line) > REMEMBERED_LINES) lastLines.shift();
      this.#observer.output(name, line);
      if (readyLine?.test(line)) serve();
    };
    const serve = (): void => {
      if (this.#state !== "starting" || this.#doomed === child) return;
      this.#hasServed = true;
      this.#enter("ready");
    };

    this.#enter("starting");
    let child: ChildProcess;
    try {
      child = spawn();
    } catch (error) {
      this.#giveUp(`${name} cannot start: ${(error as Error).message}`);
      return;
    }
    this.#child = child;
    if (child.pid) {
      const callOff = runAtExit('kill -s "$1" "$2"; kill -s CONT "$2"', stopSignal.slice(3), String(child.pid));
      child.once("exit", callOff).once("exit", this.#observer.spawned?.(child.pid, stopSignal) ?? (() => {}));
    }
    for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on("line", hear);
    child.on("error", (error) => hear(error.message));
    child.on("message", (message) => message === "ready" && serve());
    child.once("exit", () => this.#state === "ready" && this.#enter("starting"));
    child.once("close", (code, signal) => {
      this.#child = undefined;
      if (performance.now() - bornAtMs > STEADY_AFTER_MS) this.#crashes = 0;
      if (!this.isStopped) this.#recover(code, signal, lastLines);
      this.#changes.emit("change");
    });
  }

  #recover(code: number | null, signal: string | null, lastLines: readonly string[]): void {
    const { name, startAttempts } = this.#recipe;
    this.#crashes += 1;
    if (code === EXIT_MISCONFIGURED) {
      this.#giveUp(lastLines.filter((line) => !line.startsWith("{")).join("\n") || `${name} cannot start.`);
    } else if (!this.#hasServed && this.#crashes >= startAttempts) {
      this.#giveUp(`${name} cannot start. Its last words were:\n${lastLines.join("\n")}`);
    } else {
      const delayMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.#crashes - 1));
      const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
      this.#observer.notice(`${name} ${how}; starting it again in ${delayMs / 1000} s.`);
      this.#state = "starting";
      this.#retry = setTimeout(() => this.#launch(), delayMs);
    }
  }

  #giveUp(message: string): void {
    const failure = new Failure(message);
    this.#enter(failure);
    this.#observer.failed?.(failure);
  }
}
