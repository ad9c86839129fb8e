import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { Failure, resolveTyped } from "@orrery/local";
import { type Cli, examples } from "../cli.ts";
import { writeIfChanged } from "../project/files.ts";
import { namesFor } from "../project/names.ts";
import { sourceNamed, sourceOfThisCopy } from "../project/source.ts";
import { projectFiles } from "../project/template.ts";
import { runQuietly } from "../project/tools.ts";

interface CreateOptions {
  readonly game?: string;
  readonly from?: string;
}

/** Hidden files may stay, as in a repository that has just been made, unless the project has one of the same name. */
function checkEmpty(folder: string, files: Iterable<string>): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Failure(`${folder} is a file. Choose another name.`);
  const written = new Set(files);
  const inTheWay = readdirSync(folder).find((name) => written.has(name) || !name.startsWith("."));
  if (inTheWay) throw new Failure(`${folder} is not empty: it has ${inTheWay}. Choose another name.`);
}

const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

async function create(cli: Cli, name: string, options: CreateOptions): Promise<void> {
  const folder = resolveTyped(name);
  const names = namesFor(folder, options.game);
  checkEmpty(folder, projectFiles({ ...names, source: "" }).keys());
  const source = options.from ? sourceNamed(options.from) : await sourceOfThisCopy((message) => cli.note(message));
  const files = projectFiles({ ...names, source });
  for (const [file, text] of files) writeIfChanged(join(folder, file), text);

  cli.note("Installing Orrery and the tools that build a project.");
  const there = { cwd: folder, env: { ORRERY_PROJECT: folder } };
  try {
    await runQuietly("npm", ["install", "--loglevel=error", "--no-audit", "--no-fund"], there);
    await runQuietly(join(folder, "node_modules/.bin/orrery"), ["sync"], there);
  } catch (error) {
    const { message } = error as Error;
    throw new Failure(`${message}\nThe project's files are in ${folder}. Mend the above, then run npm install there.`);
  }

  const way = relative(resolveTyped("."), folder);
  const steps = [way && `cd ${quoted(way)}`, "npm run dev     # the workbench", "npm start       # the whole platform"];
  cli.print(
    { folder, game: names.game, source, created: [...files.keys()] },
    `Created ${names.title}, with a small card game for you to turn into your own.

  ${steps.filter(Boolean).join("\n  ")}

Its README says where everything is.`,
  );
  if (source.startsWith("file:")) {
    cli.note(`It depends on ${source}. To share it, put Orrery's git URL in its package.json instead.`);
  }
}

export function registerCreate(cli: Cli): void {
  cli
    .command("create")
    .description("Make a project of your own, with one game that works")
    .argument("<name>", "its folder, which is new or empty")
    .option("--game <name>", "its first game's name, if not the folder's")
    .option("--from <source>", "where npm is to get Orrery, if not where this copy came from: a git URL or a tarball")
    .addHelpText("after", examples("create night-market", "create . --game bluff"))
    .action((name: string, options: CreateOptions) => create(cli, name, options));
}
