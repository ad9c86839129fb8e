import type { ChatAction } from "@orrery/protocol/platform/v1/chat";
import type { JSX } from "preact";
import { Chat } from "#chat";
import { Icon } from "#kit";
import { recall, remember } from "../match/memory.ts";
import { t } from "./messages.ts";

const MAX_NOTES = 200;
const CHANNEL = { channel: "notes", canPost: true, signatures: [], latest: undefined };

/** A chat with oneself, so that a wolf writing to the pack looks like anyone taking notes. */
export function Notes({ matchId }: { matchId: string }): JSX.Element {
  const { notes } = recall(matchId);

  async function write({ action }: ChatAction): Promise<true> {
    if (action?.$case === "post")
      remember(matchId, { notes: [...notes, { atMs: Date.now(), text: action.value.text }].slice(-MAX_NOTES) });
    return true;
  }

  const lines = notes.map((note) => ({
    key: String(note.atMs),
    atMs: note.atMs,
    content: (
      <div class="chat-line">
        <p class="chat-bubble">
          <span class="chat-name">{t.channels.notes}</span> <bdi>{note.text}</bdi>
        </p>
        <button
          type="button"
          class="chat-more"
          aria-label={t.erase}
          onClick={() => remember(matchId, { notes: notes.filter((other) => other !== note) })}
        >
          <Icon name="close" />
        </button>
      </div>
    ),
  }));
  return <Chat channel={CHANNEL} label={t.channels.notes} notes={lines} send={write} history={async () => undefined} />;
}
