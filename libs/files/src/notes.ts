import type { Phrase } from "@orrery/rules";
import { say } from "./phrases.ts";
import { quoted, type Skipped } from "./report.ts";

/** Something that is lost or changed, in a part of a file that is otherwise used. */
export type Note = Skipped;

const MAX_PLACES_NAMED = 10;

export const unread = (where: Phrase): Note => ({ where, why: say.unread });
export const unreadField = (name: string): Note => unread(say.field(quoted(name)));

function listed(places: readonly Phrase[]): Phrase {
  const named = places.slice(0, MAX_PLACES_NAMED).reduce((list, place) => say.and(list, place));
  return places.length > MAX_PLACES_NAMED ? say.andMore(named, places.length - MAX_PLACES_NAMED) : named;
}

/** One note for each reason, with all its places. */
export function gathered(notes: readonly Note[]): Note[] {
  const groups = [...Map.groupBy(notes, ({ why }) => why.en).values()];
  return groups.map((group) => ({
    where: listed([...new Map(group.map(({ where }) => [where.en, where])).values()]),
    why: (group[0] as Note).why,
  }));
}
