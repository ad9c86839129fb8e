import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Failure, resolveTyped, typed } from "@orrery/local";
import type { Problem } from "@orrery/workbench";
import { type Cli, examples } from "../cli.ts";
import { interruption } from "../interruption.ts";
import { wholeNumber } from "../numbers.ts";
import { generateContracts } from "../project/contracts.ts";

function inWords(problem: Problem | undefined): string {
  if (!problem) return "Mended.";
  const place = [problem.file, problem.line].filter(Boolean).join(":");
  return place ? `${place}: ${problem.message}` : problem.message;
}

async function dev(cli: Cli, name: string | undefined, options: { port?: number; open?: string }): Promise<void> {
  if (process.env.NODE_ENV === "production") {
    throw new Failure(
      "The workbench shows every secret and writes files, so it does not run with NODE_ENV=production.",
    );
  }
  const stopping = interruption();
  const { ownGames, startWorkbench } = await import("@orrery/workbench");
  const games = ownGames();
  if (games.length === 0) throw new Failure(`There is no game of turns here. Add one: ${typed("new game <name>")}`);

  const file = options.open && resolveTyped(options.open);
  const first = games.find((game) => (name ? game.name === name : !file || file.startsWith(`${game.folder}/`)));
  const names = games.map((game) => game.name).join(", ");
  if (!first && name) throw new Failure(`No game of turns here is called "${name}". There are: ${names}.`);
  if (!first) throw new Failure(`${options.open} is in no game's folder. Name its game too: ${names}.`);

  const workbench = await startWorkbench({
    ...{ games, first, generateContracts },
    port: options.port,
    pulledTest: file && readFileSync(file, "utf8"),
    onProblem: (problem) => cli.note(inWords(problem)),
  });
  cli.print(
    { url: workbench.url },
    `The workbench is at ${workbench.url}\nSave a file to see it there. Ctrl-C stops it.`,
  );
  if (!stopping.aborted) await once(stopping, "abort");
  await workbench.close();
}

export function registerDev(cli: Cli): void {
  cli
    .command("dev")
    .description("Open the workbench: every seat of a game in one window, following each save")
    .argument("[game]", "the one to begin with")
    .option("--port <n>", "on loopback; 0 takes any free one (default: 5180, if it is free)", wholeNumber(0, 65_535))
    .option("--open <test>", "begin with the match in a test that `orrery pull` wrote")
    .addHelpText("after", examples("dev", "dev chess --port 4000"))
    .action((name, options) => dev(cli, name, options));
}
