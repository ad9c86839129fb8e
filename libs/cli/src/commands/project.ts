import { existsSync, globSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BUILT, CONFIG_FILE, Failure, HOME, PROJECT, typed } from "@orrery/local";
import type { Command } from "commander";
import { type Cli, examples } from "../cli.ts";
import { buildPages, syncOnceMended, syncProject } from "../project/build.ts";
import { runAloud, runQuietly } from "../project/tools.ts";

/** The commands that run a project's code, or tools that read it. */
const NEED_SYNC = ["up", "check", "pull", "restore", "sync", "build", "test", "typecheck"];
const NEED_PAGES = ["up", "build"];

export const NO_PROJECT = `This command works in a project, and there is no ${CONFIG_FILE} here or above. Make one with: ${typed("create <name>")}`;

async function runTests(filters: string[], { watch }: { watch?: boolean }, cli: Cli): Promise<void> {
  if (!cli.json) {
    if (!(await runAloud("vitest", [watch ? "watch" : "run", ...filters]))) process.exitCode = 1;
    return;
  }
  const file = join(BUILT, "tests.json");
  rmSync(file, { force: true });
  await runQuietly("vitest", ["run", "--reporter=json", `--outputFile=${file}`, ...filters]).catch((error) => {
    if (!existsSync(file)) throw error;
    process.exitCode = 1;
  });
  cli.print(JSON.parse(readFileSync(file, "utf8")), "");
}

async function checkTypes(cli: Cli): Promise<void> {
  const settings = globSync(["tsconfig.json", "services/*/tsconfig.json"], { cwd: HOME });
  for (const file of settings) {
    if (!(await runAloud("tsc", ["--project", file, "--noEmit"]))) throw new Failure("The types are wrong.");
  }
  cli.print({ checked: settings }, "The types are right.");
}

export function registerProject(cli: Cli & { readonly program: Command }): void {
  const note = (message: string): void => cli.note(message);
  cli.program.hook("preAction", async (_, command) => {
    // An image is built already, read-only, and has no tools.
    if (!PROJECT || process.env.ORRERY_IN_IMAGE || command.parent !== cli.program) return;
    if (command.name() === "dev") await syncOnceMended(note);
    if (NEED_SYNC.includes(command.name())) await syncProject(note);
    if (NEED_PAGES.includes(command.name())) await buildPages(note);
  });
  const inProject = (name: string, description: string): Command =>
    cli
      .command(name)
      .description(description)
      .addHelpText("after", examples(name))
      .hook("preAction", () => {
        if (!PROJECT) throw new Failure(NO_PROJECT);
      });

  inProject("test", "Run a project's tests")
    .argument("[paths...]", "only the test files whose paths hold one of these, and any of Vitest's options")
    .allowUnknownOption()
    .option("--watch", "run them again at each save")
    .action((paths: string[], options: { watch?: boolean }) => runTests(paths, options, cli));
  inProject("typecheck", "Check a project's types").action(() => checkTypes(cli));
  inProject("sync", "Generate the code of a project's contracts, as the other commands do before they start").action(
    () => cli.print({ folder: BUILT }, "The generated code is up to date."),
  );
  inProject("build", "Build a project's contracts and pages, without starting it").action(() =>
    cli.print({ folder: BUILT }, `Built into ${BUILT}.`),
  );
}
