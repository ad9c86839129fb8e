import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@orrery/local";

/** The starter game, which is linted, type-checked and tested where it lies, and where each part of a copy goes. */
const PARTS = [
  { from: "proto/orrery/starter", to: "proto/orrery", files: ["**/*.proto"] },
  { from: "libs/starter", to: "services", files: ["package.json", "{src,client}/**/*.{ts,tsx,css,svg}"] },
];

export function foldersOf(name: string): string[] {
  return PARTS.map(({ to }) => `${to}/${name}`);
}

/** The text of each of a new game's files, by its path in a project or the checkout. */
export function filesOf(name: string): Map<string, string> {
  const title = name.charAt(0).toUpperCase() + name.slice(1);
  const renamed = (text: string): string => text.replace(/[Ss]tarter/g, (word) => (word === "starter" ? name : title));
  return new Map(
    PARTS.flatMap(({ from, to, files }) =>
      globSync(files, { cwd: join(PACKAGE_ROOT, from) })
        .sort()
        .map(
          (file) => [`${to}/${name}/${file}`, renamed(readFileSync(join(PACKAGE_ROOT, from, file), "utf8"))] as const,
        ),
    ),
  );
}
