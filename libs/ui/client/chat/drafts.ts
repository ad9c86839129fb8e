import { type Signal, signal } from "@preact/signals";
import { profile } from "#kit";

const drafts = new Map<string, Signal<string>>();

/** What is typed and not yet sent. It outlasts its field, which goes when a channel closes or another is shown. */
export function draftOf(channel: string): Signal<string> {
  // Every room and match has an address of its own.
  const key = `${profile.value?.playerId} ${location.pathname} ${channel}`;
  const draft = drafts.get(key) ?? signal("");
  drafts.set(key, draft);
  return draft;
}
