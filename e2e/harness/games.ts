import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, findGames } from "@orrery/local";

/** One export of one file in `services/<game>/test`, by the name of each game that has the file. */
export async function fromEachGame<Part>(file: string, name: string): Promise<Record<string, Part>> {
  const parts: Record<string, Part> = {};
  for (const game of findGames().toSorted()) {
    const path = join(CHECKOUT, "services", game, "test", file);
    if (!existsSync(path)) continue;
    parts[game] = (await import(pathToFileURL(path).href))[name];
    if (!parts[game]) throw new Error(`${path} must export ${name}.`);
  }
  return parts;
}
