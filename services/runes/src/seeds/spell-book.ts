import { fileURLToPath } from "node:url";
import { Failure, listProblems, readTextFile } from "@orrery/cli";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { parseSpellBook } from "../rules/spell-book.ts";

export const SPELLS_FILE = fileURLToPath(new URL("../../../../seeds/runes/spells.json", import.meta.url));
const MAX_FILE_BYTES = 2 ** 20;

export async function loadSpellBook(file: string = SPELLS_FILE): Promise<SpellBook> {
  const parsed = parseSpellBook(parseJson(await readTextFile(file, MAX_FILE_BYTES), file));
  if ("book" in parsed) return parsed.book;
  throw new Failure(listProblems(`${file} is not a valid spell book:`, parsed.problems));
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(`${file} is not JSON: ${(error as Error).message}`);
  }
}
