import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { StartupError } from "./settings.ts";

/** Reads a JSON file of game content. A wrong one stops the start, with its place and the reason. */
export function readSeed<Content>(file: URL, schema: z.ZodType<Content>): Content {
  try {
    // The decoder drops the byte order mark that some editors add.
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? `\n${z.prettifyError(error)}` : ` ${(error as Error).message}`;
    throw new StartupError(`${fileURLToPath(file)}:${reason}`);
  }
}
