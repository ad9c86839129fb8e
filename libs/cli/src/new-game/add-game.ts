import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "@orrery/local";
import { listingsOf } from "../listings/listings.ts";
import { withWorkspace } from "./lock-file.ts";
import { checkName } from "./name.ts";
import { filesOf, foldersOf } from "./template.ts";

export interface Added {
  /** Paths in the checkout. */
  readonly created: string[];
  readonly changed: string[];
}

/** Writes a game into a checkout, and then lets `runTools` finish it. If anything fails, it takes it all out again. */
export async function addGame(name: string, checkout: string, runTools: () => Promise<void>): Promise<Added> {
  checkName(name, checkout);
  const files = filesOf(name);
  const listed = ["package-lock.json", ...listingsOf(checkout).keys()];
  const find = (pattern: string): string[] => globSync(pattern, { cwd: checkout }).sort();
  const read = (file: string): string | undefined =>
    find(file).length > 0 ? readFileSync(join(checkout, file), "utf8") : undefined;
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(checkout, file)), { recursive: true });
    writeFileSync(join(checkout, file), text);
  };
  const before = [...listed, ...find("docs/reference/*.md")].map((file) => ({ file, text: read(file) ?? "" }));
  const changed = (): typeof before => before.filter(({ file, text }) => read(file) !== text);
  const reference = `docs/reference/${name}.md`;

  try {
    for (const [file, text] of files) write(file, text);
    for (const [file, text] of listingsOf(checkout)) write(file, text);
    const manifest = files.get(`services/${name}/package.json`) ?? "";
    write("package-lock.json", withWorkspace(read("package-lock.json") ?? "", `services/${name}`, manifest));
    await runTools();
    return { created: [...files.keys(), ...find(reference)], changed: changed().map(({ file }) => file) };
  } catch (error) {
    const byTools = [reference, `node_modules/@orrery/${name}`, `libs/protocol/generated/orrery/${name}`];
    for (const path of [...foldersOf(name), ...byTools]) rmSync(join(checkout, path), { recursive: true, force: true });
    for (const { file, text } of changed()) write(file, text);
    throw new Failure(`The game was not created, and nothing of it is left. ${(error as Error).message}`);
  }
}
