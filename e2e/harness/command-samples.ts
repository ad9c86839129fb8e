import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { fromEachGame } from "./games.ts";

/** What a game's `test/command-sample.ts` exports as `sample`: a use of its commands that any installation must pass. */
export interface CommandSample {
  readonly files: Record<string, string>;
  readonly commands: readonly string[][];
  /** What the last command prints, among other things. */
  readonly prints: string;
}

/** `orrery` runs the command line in `folder`, and gives what it printed. */
export async function expectGameCommandsToWork(folder: string, orrery: (...args: string[]) => Promise<string>) {
  const samples = await fromEachGame<CommandSample>("command-sample.ts", "sample");
  for (const { files, commands, prints } of Object.values(samples)) {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    let printed = "";
    for (const args of commands) printed = await orrery(...args);
    expect(printed).toContain(prints);
  }
}
