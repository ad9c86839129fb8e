import { StartupError } from "@orrery/process";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { loadSpellBook } from "./spell-book.ts";

export const content: SpellBook = await loadSpellBook().catch((error: Error) =>
  Promise.reject(new StartupError(error.message)),
);
