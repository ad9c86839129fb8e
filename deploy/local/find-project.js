import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONFIG_FILE, PROJECT, resolveTyped } from "../../libs/local/src/places.js";

/** The project that the command was typed in, at any depth, unless ORRERY_PROJECT names one. */
export function findProject() {
  if (PROJECT) return resolveTyped(PROJECT);
  for (let folder = resolveTyped("."); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, CONFIG_FILE))) return folder;
  }
  return undefined;
}
