import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { BUILT, CHECKOUT, Failure, findWorkspaces, HOME, IS_PACKAGE, PACKAGE_ROOT, PROJECT } from "@orrery/local";
import { link, sourcesIn, unlessFresh, writeIfChanged } from "./files.ts";
import { runQuietly } from "./tools.ts";

const OURS = join(CHECKOUT, "libs/protocol");
/** What `@orrery/protocol` is here. A project's has the code of its own contracts, and passes Orrery's on. */
export const PROTOCOL = PROJECT ? join(BUILT, "protocol") : OURS;

const contractsIn = (root: string): string[] =>
  fs.globSync("proto/orrery/*/**/*.proto", { cwd: root }).map((file) => file.split("/")[2] as string);

/** The contracts of Orrery's that this project runs. */
function platformContracts(): string[] {
  const services = findWorkspaces().filter(({ folder }) => dirname(folder) === join(CHECKOUT, "services"));
  const all = contractsIn(PACKAGE_ROOT);
  return ["platform", ...services.map(({ name }) => name).filter((name) => all.includes(name))];
}

/** Lays Orrery's contracts and the project's out as one module, with the paths that the project's author knows. */
function gatherContracts(own: readonly string[]): void {
  const ours = platformContracts();
  const taken = own.find((name) => ours.includes(name));
  if (taken) throw new Failure(`proto/orrery/${taken} has the name of one of Orrery's own contracts. Rename it.`);
  fs.rmSync(join(PROTOCOL, "proto"), { recursive: true, force: true });
  for (const name of [...ours, ...own]) {
    link(join(PROTOCOL, "proto/orrery", name), join(ours.includes(name) ? PACKAGE_ROOT : HOME, "proto/orrery", name));
  }
  writeIfChanged(join(PROTOCOL, "buf.yaml"), JSON.stringify({ version: "v2", modules: [{ path: "proto" }] }));
}

/** A module for each of Orrery's, which only exports that one again. Gives their paths. */
function forwardOurModules(): string[] {
  const asSource = (file: string): string => file.replace(/js$/, "ts");
  const { exports } = JSON.parse(fs.readFileSync(join(OURS, "package.json"), "utf8"));
  const entries = Object.entries<string>(exports).map(([name, file]) => [name, asSource(file)]);
  const manifest = { name: "@orrery/protocol", type: "module", exports: Object.fromEntries(entries) };
  writeIfChanged(join(PROTOCOL, "package.json"), JSON.stringify(manifest, null, 2));

  const generated = platformContracts().map((name) => `generated/orrery/${name}/**/*.${IS_PACKAGE ? "js" : "ts"}`);
  const written = Object.values<string>(exports).filter((file) => !file.includes("*"));
  return [...written, ...fs.globSync(generated, { cwd: OURS })].map((file) => {
    const path = join(PROTOCOL, asSource(file));
    writeIfChanged(path, `export * from ${JSON.stringify(relative(dirname(path), join(OURS, file)))};\n`);
    return path;
  });
}

/**
 * Generates the code of one game's contract, or of all of one's own. If one is not valid, it throws buf's message, with
 * the file and line, and the last good code stays.
 */
export async function generateContracts(game?: string): Promise<void> {
  const own = [...new Set(contractsIn(HOME))];
  const chosen = game && !PROJECT ? [game] : own;
  if (PROJECT) gatherContracts(own);
  using scratch = fs.mkdtempDisposableSync(join(tmpdir(), "orrery-contracts-"));
  const buf = (...args: string[]): Promise<void> => runQuietly("buf", args, { cwd: PROJECT ? PROTOCOL : CHECKOUT });
  const only = chosen.flatMap((name) => ["--path", `proto/orrery/${name}`]);
  const descriptors = join(scratch.path, "descriptors.binpb");
  // Side by side, since the workbench waits for both at each save.
  const runs = [
    buf("build", "--exclude-source-info", "--as-file-descriptor-set", "-o", descriptors),
    only.length > 0 && buf("generate", ".", ...only, "--template", join(OURS, "buf.gen.yaml"), "-o", scratch.path),
  ];
  for (const run of await Promise.allSettled(runs)) if (run.status === "rejected") throw run.reason;
  fs.cpSync(descriptors, join(scratch.path, "generated", basename(descriptors)));

  const kept = new Set(PROJECT ? forwardOurModules() : []);
  for (const file of sourcesIn(join(scratch.path, "generated"))) {
    const path = join(PROTOCOL, relative(scratch.path, file));
    if (!kept.has(path)) writeIfChanged(path, fs.readFileSync(file));
    kept.add(path);
  }
  for (const file of PROJECT ? sourcesIn(join(PROTOCOL, "generated")) : []) if (!kept.has(file)) fs.rmSync(file);
}

export function refreshContracts(inputsOfEveryBuild: readonly string[]): Promise<void> {
  const inputs = [...inputsOfEveryBuild, ...sourcesIn(join(HOME, "proto"), join(PACKAGE_ROOT, "proto"))];
  return unlessFresh({ name: "contracts", inputs, output: join(PROTOCOL, "generated") }, generateContracts);
}
