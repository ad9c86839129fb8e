import type { ReplicaClient } from "@orrery/protocol/grpc";
import type { Command } from "commander";

export const GROUPS = {
  import: "Bring content into the running system",
  simulate: "Let bots play a game's rules, with no running system",
  rules: "Ask a game's rules a question, with no running system",
} as const;

/**
 * What a service's plug-in is given. A plug-in is the module that `orrery.cli` names in the service's package.json,
 * and exports `register(cli: Cli): void`. To fail, an action throws a `Failure`, or lets a refusal through.
 */
export interface Cli {
  /** Adds a top-level command. Every command takes `--json` without declaring it. */
  command(nameAndArguments: string): Command;
  /** A command that several services add subcommands to. */
  group(name: keyof typeof GROUPS): Command;
  /** Whether `--json` was given. */
  readonly json: boolean;
  /** The command's one result: `value` with `--json`, and `text` without. */
  print(value: unknown, text: string): void;
  /** A line on standard error. */
  note(message: string): void;
  /** Shows long work on standard error. Call it as often as you like. */
  progress(task: string, done: number, total: number): void;
  /** The names of the running system's services. */
  services(): string[];
  /** A replica that answers. There is no need to close it. */
  connect(service: string): Promise<ReplicaClient>;
}

/** For `command.addHelpText("after", examples("import quiz questions.json"))`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  orrery ${command}`).join("\n")}`;
}
