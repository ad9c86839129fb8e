import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT, Failure, HOME, PACKAGE_ROOT, PROJECT, typed } from "@orrery/local";
import { type Cli, examples } from "../cli.ts";
import { type Added, addGame } from "../new-game/add-game.ts";
import { checkName } from "../new-game/name.ts";
import { filesOf, foldersOf } from "../new-game/template.ts";
import { syncProject } from "../project/build.ts";
import { writeIfChanged } from "../project/files.ts";
import { NO_PROJECT } from "./project.ts";

async function runScript(...scriptAndArguments: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, scriptAndArguments, { cwd: CHECKOUT });
}

async function addToCheckout(name: string): Promise<Added> {
  // Neither the package nor the image has this file.
  if (!existsSync(join(CHECKOUT, "biome.json"))) throw new Failure(NO_PROJECT);
  // An interruption waits for the running tool, which could otherwise write after everything is taken out.
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => interrupted.abort(new Error("It was interrupted.")));
  }
  return await addGame(name, CHECKOUT, async () => {
    // The launcher links the workspace and generates the contract's code. The name changes how lines are laid out.
    await runScript("deploy/local/run.js", "biome", "check", "--write", "--linter-enabled=false", ...foldersOf(name));
    await runScript("libs/protocol/src/reference/main.ts");
    interrupted.signal.throwIfAborted();
  });
}

async function addToProject(cli: Cli, name: string): Promise<Added> {
  for (const root of [PACKAGE_ROOT, HOME]) checkName(name, root);
  const sync = (): Promise<void> => syncProject((message) => cli.note(message));
  // Whatever is wrong with the project is said before anything is written.
  await sync();
  const files = filesOf(name);
  for (const [file, text] of files) writeIfChanged(join(HOME, file), text);
  await sync();
  return { created: [...files.keys()], changed: [] };
}

async function newGame(cli: Cli, name: string): Promise<void> {
  const added = await (PROJECT ? addToProject(cli, name) : addToCheckout(name));
  const [contract, service] = foldersOf(name);
  cli.print(
    { name, ...added },
    `Created ${name}, a small card game for you to turn into your own:
  ${contract}/v1/game.proto: its moves, views and events
  ${service}/src/rules/game.ts: its rules and its bot, with their tests beside them
  ${service}/client/board.tsx: its screen, with its title in text.ts
${added.changed.length > 0 ? `Changed: ${added.changed.join(", ")}\n` : ""}
Work on it:  ${typed(`dev ${name}`)}
Test it:     npm test -- ${service}
Play it:     npm start`,
  );
}

export function registerNewGame(cli: Cli): void {
  cli
    .command("new")
    .description("Add to this project or checkout, with no running system")
    .command("game")
    .description("Create a game that works: contract, rules, tests and screen")
    .argument("<name>", "2 to 22 lower-case letters and digits")
    .addHelpText("after", examples("new game bluff", "new game connect4 --json"))
    .action((name: string) => newGame(cli, name));
}
