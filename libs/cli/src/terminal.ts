import { typed, VERSION } from "@orrery/local";
import type { ReplicaClient } from "@orrery/protocol/grpc";
import { Command } from "commander";
import { type Cli, GROUPS } from "./cli.ts";
import { connectTo, findSystem } from "./system.ts";
import { printable } from "./wording.ts";

/** A terminal redraws one line. Anything else gets a new line each time, so it gets them less often. */
const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 2000;
const CLEAR_LINE = "\r\u001b[K";

/** The command line as a person or a script meets it. */
export class Terminal implements Cli {
  readonly program = new Command("orrery")
    .description(`Run and look after an Orrery game platform. Type: ${typed("<command>")}`)
    .version(process.argv.includes("--json") ? JSON.stringify({ version: VERSION }) : VERSION)
    .option("--json", "print one JSON value, and nothing else, on standard output")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how it is used.");
  readonly #clients = new Map<string, Promise<ReplicaClient>>();
  #progressAtMs = performance.now();
  #isProgressShown = false;

  get json(): boolean {
    return this.program.opts().json === true;
  }

  command(nameAndArguments: string): Command {
    return this.program.command(nameAndArguments);
  }

  group(name: keyof typeof GROUPS): Command {
    return this.program.commands.find((each) => each.name() === name) ?? this.command(name).description(GROUPS[name]);
  }

  print(value: unknown, text: string): void {
    this.#clearProgress();
    process.stdout.write(`${this.json ? JSON.stringify(value) : printable(text)}\n`);
  }

  note(message: string): void {
    this.#clearProgress();
    process.stderr.write(`${printable(message)}\n`);
  }

  progress(task: string, done: number, total: number): void {
    if (performance.now() - this.#progressAtMs < PROGRESS_EVERY_MS) return;
    this.#progressAtMs = performance.now();
    const share = total > 0 ? ` of ${total.toLocaleString("en")} (${Math.floor((100 * done) / total)}%)` : "";
    const line = printable(`${task}: ${done.toLocaleString("en")}${share}`);
    this.#isProgressShown = process.stderr.isTTY;
    process.stderr.write(
      this.#isProgressShown ? CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1) : `${line}\n`,
    );
  }

  services(): string[] {
    return Object.keys(findSystem().services);
  }

  async connect(service: string): Promise<ReplicaClient> {
    const client = this.#clients.get(service) ?? connectTo(findSystem(), service);
    this.#clients.set(service, client);
    return await client;
  }

  /** Ends the process once its output is written. A call to a frozen replica would otherwise keep it alive. */
  async exit(): Promise<never> {
    this.#clearProgress();
    for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write("", resolve));
    process.exit();
  }

  #clearProgress(): void {
    if (this.#isProgressShown) process.stderr.write(CLEAR_LINE);
    this.#isProgressShown = false;
  }
}
