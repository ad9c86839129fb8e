import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT, Failure } from "@orrery/local";
import { type Cli, examples } from "../cli.ts";
import { addGame } from "../new-game/add-game.ts";
import { foldersOf } from "../new-game/template.ts";

const NEEDS_CHECKOUT =
  "A game is added to Orrery's source, and this is an installed copy. Clone Orrery's repository with git, and run " +
  "there: npm run -s orrery -- new game <name>";

async function runScript(...scriptAndArguments: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, scriptAndArguments, { cwd: CHECKOUT });
}

async function newGame(cli: Cli, name: string): Promise<void> {
  // Neither the package nor the image has this file.
  if (!existsSync(join(CHECKOUT, "biome.json"))) throw new Failure(NEEDS_CHECKOUT);
  // An interruption waits for the running tool, which could otherwise write after everything is taken out.
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => interrupted.abort(new Error("It was interrupted.")));
  }
  const [contract, service] = foldersOf(name);
  const added = await addGame(name, CHECKOUT, async () => {
    cli.note(`Setting ${name} up.`);
    // The launcher links the workspace and generates the contract's code. The name changes how lines are laid out.
    await runScript("deploy/local/run.js", "biome", "check", "--write", "--linter-enabled=false", ...foldersOf(name));
    await runScript("libs/protocol/src/reference/main.ts");
    interrupted.signal.throwIfAborted();
  });
  cli.print(
    { name, ...added },
    `Created ${name}, a small card game for you to turn into your own:
  ${contract}/v1/game.proto: its moves, views and events
  ${service}/src/rules/game.ts: its rules and its bot, with their tests beside them
  ${service}/client/board.tsx: its screen, with its title in text.ts
Changed: ${added.changed.join(", ")}

Play it:  npm start
Test it:  npm test -- ${service}
docs/tutorial.md shows what to change.`,
  );
}

export function registerNewGame(cli: Cli): void {
  cli
    .command("new")
    .description("Add to this checkout, with no running system")
    .command("game")
    .description("Create a game that works: contract, rules, tests, screen and deployment values")
    .argument("<name>", "2 to 22 lower-case letters and digits")
    .addHelpText("after", examples("new game bluff", "new game connect4 --json"))
    .action((name: string) => newGame(cli, name));
}
