import { language } from "./language.ts";

/** Sentences by a key that comes from the server, such as a refusal's code. */
export type Wording = Readonly<Record<string, string>>;

/**
 * A feature's words, read in the player's language: `t.title`, or `t.coins(3)` for a function. English is enough. A
 * French table must have every English key, with the same type. Read them while rendering, so that a change of
 * language shows at once.
 */
export function defineMessages<Table extends object>(tables: { en: Table; fr?: NoInfer<Table> }): Readonly<Table> {
  const messages = {} as Table;
  for (const key of Object.keys(tables.en) as (keyof Table)[]) {
    Object.defineProperty(messages, key, { enumerable: true, get: () => (tables[language.value] ?? tables.en)[key] });
  }
  return messages;
}

/** The sentence for a key that this client may not know. */
export function lookUp(wording: Wording | undefined, key: string): string | undefined {
  return wording && Object.hasOwn(wording, key) ? wording[key] : undefined;
}
