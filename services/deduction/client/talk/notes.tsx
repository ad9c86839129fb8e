import type { ChatAction } from "@orrery/protocol/platform/v1/chat";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "#chat";
import { Confirm, Icon } from "#kit";
import { addNote, recall, remember } from "../match/memory.ts";
import { t } from "./messages.ts";

const CHANNEL = { channel: "notes", canPost: true, signatures: [], latest: undefined };

/** A chat with oneself, so that a wolf writing to the pack looks like anyone taking notes. */
export function Notes({ matchId }: { matchId: string }): JSX.Element {
  const { notes } = recall(matchId);
  const [erasing, setErasing] = useState<(typeof notes)[number] | undefined>(undefined);

  async function write({ action }: ChatAction): Promise<true> {
    if (action?.$case === "post") addNote(matchId, action.value.text);
    return true;
  }

  function erase(): void {
    remember(matchId, { notes: notes.filter(({ atMs }) => atMs !== erasing?.atMs) });
    setErasing(undefined);
  }

  const lines = notes.map((note) => ({
    key: String(note.atMs),
    atMs: note.atMs,
    content: (
      <div class="chat-line">
        <p class="chat-bubble">
          <span class="chat-name">{t.channels.notes}</span> <bdi>{note.text}</bdi>
        </p>
        <button type="button" class="chat-more" aria-label={t.erase} onClick={() => setErasing(note)}>
          <Icon name="close" />
        </button>
      </div>
    ),
  }));
  return (
    <>
      <Chat channel={CHANNEL} label={t.channels.notes} notes={lines} send={write} history={async () => undefined} />
      {erasing && (
        <Confirm title={t.erase} action={t.erase} onConfirm={erase} onClose={() => setErasing(undefined)}>
          <p class="chat-quote">
            <bdi>{erasing.text}</bdi>
          </p>
        </Confirm>
      )}
    </>
  );
}
