import type { ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { Told } from "@orrery/protocol/deduction/v1/journal";
import type { Chat, Deed, Line } from "@orrery/protocol/deduction/v1/play";

/** The journal as far as this point of view knows it. A secret that one seat read is marked as told to that seat. */
export function journalOf({ view, journal }: ReplayFrame): Told[] {
  if (journal.length > 0 || !view) return journal;
  return view.journal.map((entry) => ({ entry, audience: entry.secret && view.me ? [view.me.seat] : [] }));
}

/** The choices of the open step that this point of view knows of. */
export function deedsOf({ view, deeds }: ReplayFrame): Deed[] {
  const { me, prompt } = view ?? {};
  if (!me || !prompt) return deeds;
  const { chosen, formerHolder, allyChoices } = prompt;
  return [...chosen.map((action) => ({ seat: me.seat, action, formerHolder })), ...allyChoices];
}

/** The set phrases of all its chats, oldest first. */
export function phrasesOf({ view }: ReplayFrame): { chat: Chat; line: Line }[] {
  const phrases = view?.chats.flatMap(({ chat, lines }) => lines.map((line) => ({ chat, line }))) ?? [];
  return phrases.sort((one, other) => one.line.atMs - other.line.atMs);
}
