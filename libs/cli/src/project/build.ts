import { on } from "node:events";
import { existsSync, globSync, mkdirSync, watch } from "node:fs";
import { join } from "node:path";
import {
  BUILT,
  CHECKOUT,
  CONFIG_FILE,
  Failure,
  findWorkspaces,
  HOME,
  IS_PACKAGE,
  PACKAGE_ROOT,
  projectConfig,
} from "@orrery/local";
import { writeDeployments } from "../listings/project.ts";
import { refreshContracts } from "./contracts.ts";
import { sourcesIn, unlessFresh } from "./files.ts";
import { linkImports, writeTypeSettings } from "./imports.ts";
import { ensureBuildTools, runQuietly } from "./tools.ts";

type Note = (message: string) => void;

/** An upgrade of Orrery, or of any other package, writes one of these anew. */
const inputsOfEveryBuild = (): string[] =>
  sourcesIn(join(HOME, CONFIG_FILE), join(HOME, "package-lock.json"), join(PACKAGE_ROOT, "package.json"));

async function syncAllButContracts(note: Note): Promise<void> {
  findWorkspaces();
  await ensureBuildTools(note);
  linkImports();
  writeTypeSettings();
  writeDeployments();
}

/** Makes all that a project's code needs to be run, tested or edited. It is quick when nothing has changed. */
export async function syncProject(note: Note): Promise<void> {
  await syncAllButContracts(note);
  await refreshContracts(inputsOfEveryBuild());
}

/** The same, but a contract that is not valid is reported, and tried again at each save. */
export async function syncOnceMended(note: Note): Promise<void> {
  await syncAllButContracts(note);
  const folder = join(HOME, "proto");
  mkdirSync(folder, { recursive: true });
  using stack = new DisposableStack();
  const watcher = stack.adopt(watch(folder, { recursive: true }), (each) => each.close());
  const saves = on(watcher, "change");
  for (;;) {
    try {
      return await refreshContracts(inputsOfEveryBuild());
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      note(`${error.message}\nThe workbench opens once that is mended.`);
      await saves.next();
    }
  }
}

/** Builds the pages that the web service serves. */
export async function buildPages(note: Note): Promise<void> {
  const { icon, frontEnd } = projectConfig() ?? {};
  const own = ["services", "proto", "seeds", icon ?? CONFIG_FILE].map((path) => join(HOME, path));
  const ours = IS_PACKAGE ? [] : ["libs", "services"].map((path) => join(CHECKOUT, path));
  const inputs = [...inputsOfEveryBuild(), ...sourcesIn(...own, ...ours)];

  await unlessFresh({ name: "web", inputs, output: join(BUILT, "web/index.html") }, async () => {
    note("Building the web client.");
    const [config = ""] = globSync(join(CHECKOUT, "services/web/vite.config.*"));
    // Vite's usual loader would write a file in the package's folder.
    await runQuietly("vite", ["build", "--config", config, "--configLoader", "native", "--logLevel", "error"]);
  });
  if (!frontEnd) return;
  const { folder, build } = frontEnd;
  // Its sources could be anywhere, so there is no telling that it is up to date.
  if (build) {
    note("Building the front end.");
    await runQuietly("sh", ["-c", build]);
  }
  if (!existsSync(join(HOME, folder, "index.html"))) {
    throw new Failure(`${CONFIG_FILE} names ${folder} as the front end's folder, and it has no index.html.`);
  }
}
