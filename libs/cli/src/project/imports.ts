import { globSync, lstatSync, mkdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { BUILT, CHECKOUT, Failure, HOME, IS_PACKAGE } from "@orrery/local";
import { PROTOCOL } from "./contracts.ts";
import { link, writeIfChanged } from "./files.ts";
import { packageFolder } from "./tools.ts";

/** A game must use the same copy of these as Orrery does. */
const SHARED_PACKAGES = [
  "@bufbuild/protobuf",
  "@preact/signals",
  "@types/node",
  "kysely",
  "preact",
  "vite",
  "vitest",
  "zod",
];

/**
 * Makes a game's imports mean in a project what they mean in Orrery's checkout, to Node, Vite, tsc and an editor alike.
 * npm removes what it did not install from the project's own node_modules, and leaves this one alone.
 */
export function linkImports(): void {
  const modules = join(BUILT, "node_modules");
  mkdirSync(PROTOCOL, { recursive: true });
  for (const folder of globSync("libs/*/package.json", { cwd: CHECKOUT }).map((file) => dirname(file))) {
    const name = basename(folder);
    link(join(modules, "@orrery", name), name === "protocol" ? PROTOCOL : join(CHECKOUT, folder));
  }
  for (const name of SHARED_PACKAGES) link(join(modules, name), packageFolder(name) as string);
  const forGames = join(HOME, "services/node_modules");
  if (lstatSync(forGames, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(
      "services/node_modules is Orrery's to make. Delete it, and install packages in the project's root.",
    );
  }
  link(forGames, modules);
}

/** What the project's tsconfig.json extends. A front end of its own has settings of its own. */
export function writeTypeSettings(): void {
  const ours = (path: string): string => relative(BUILT, join(CHECKOUT, path));
  const settings = {
    extends: ours("tsconfig.base.json"),
    compilerOptions: {
      module: "preserve",
      lib: ["esnext", "dom", "dom.iterable"],
      types: [],
      paths: { "orrery/config": [ours(`libs/local/src/config.${IS_PACKAGE ? "d.ts" : "ts"}`)] },
    },
    include: ["environment.d.ts", "../*.config.*", "../services/*/src", "../services/*/client"],
    exclude: ["../**/*.test.*", "../services/web"],
  };
  writeIfChanged(join(BUILT, "tsconfig.json"), JSON.stringify(settings, null, 2));
  const references = ["node", "vite/client"].map((types) => `/// <reference types="${types}" />\n`);
  writeIfChanged(join(BUILT, "environment.d.ts"), references.join(""));
}
