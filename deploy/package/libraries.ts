import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { filesIn, write } from "./files.ts";
import { isLibrary, withDependencies } from "./workspaces.ts";

export const LICENCE = /(^|\/)(licen[cs]e|copying|notice|third-party-notices)[^/]*$/i;
const NEVER_LOADED = [
  /\.(map|[cm]?ts|md|flow|html|tsbuildinfo)$/i,
  // Pictures, but for those that a style sheet names.
  /^(?!dist\/images\/).*\.(png|jpe?g|gif|svg)$/i,
  /\.(test|spec)\.[cm]?js$/,
  /^(tests?|docs|examples?|bench|benchmarks?|coverage)\//,
  // Hidden files, and builds for bundlers only.
  /(^|\/)\.|^build\/esnext\//,
  // Decoders for formats of picture that are not read.
  /^lib\/vips-(heif|jxl)\.wasm$/,
  // A nested package is copied only if something needs it.
  /^node_modules\//,
];

/**
 * Copies in the libraries that the workspaces run on, and gives their folders. So an install has the versions that were
 * tested, and fetches nothing.
 */
export function addLibraries(workspaces: readonly string[]): string[] {
  const libraries = withDependencies(workspaces).filter(isLibrary);
  for (const folder of libraries) {
    for (const file of filesIn(folder)) {
      const name = relative(folder, file);
      if (file.endsWith(".node")) throw new Error(`${file} is built for one kind of machine, and cannot be packed.`);
      const isOwnLicence = LICENCE.test(name) && !name.includes("/");
      if (isOwnLicence || !NEVER_LOADED.some((pattern) => pattern.test(name))) write(file, readFileSync(file));
    }
  }
  return libraries;
}
