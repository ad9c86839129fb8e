import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "#chat";
import { Button, Choice } from "#kit";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";
import { pseudoName } from "../words/terms.ts";
import { t } from "./messages.ts";
import { Notes } from "./notes.tsx";
import { Phrase } from "./phrase.tsx";
import { PhraseDialog } from "./phrase-dialog.tsx";
import "./talk.css";
import type { ChatName, Conversation, Conversations } from "./use-talk.ts";

/** Everyone has the same three tabs. The third holds their notes, and any chat that only some can read. */
export function Talk({ village, talk: { all } }: { village: Village; talk: Conversations }): JSX.Element {
  const [tab, setTab] = useState<"square" | "tavern" | "private">("square");
  const [chosen, setChosen] = useState("");
  const privates: (ChatName | "notes")[] = [
    ...all.filter(({ isPublic }) => !isPublic).map(({ name }) => name),
    "notes",
  ];
  const name = tab === "private" ? (privates.find((each) => each === chosen) ?? privates[0] ?? "notes") : tab;
  const conversation = all.find((each) => each.name === name);
  return (
    <>
      <Choice
        label={t.chats}
        hideLabel
        value={tab}
        options={[
          { value: "square", label: t.channels.square },
          { value: "tavern", label: t.channels.tavern },
          { value: "private", label: t.private },
        ]}
        onChange={(value) => setTab(value)}
      />
      <div class="lyc-talk-about" data-private={tab === "private"}>
        {tab === "private" && (
          <select
            class="input"
            aria-label={t.private}
            value={name}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {privates.map((each) => (
              <option key={each} value={each}>
                {t.channels[each]}
              </option>
            ))}
          </select>
        )}
        <p class="muted">{(!village.view.account || !conversation) && t.about[name]}</p>
        <PhraseButton key={name} village={village} conversation={conversation} />
      </div>
      {conversation ? <Channel village={village} conversation={conversation} /> : <Notes matchId={village.matchId} />}
    </>
  );
}

function Channel({ village, conversation }: { village: Village; conversation: Conversation }): JSX.Element {
  const { matchId, link } = village;
  const send = deduction.useCommand("sendChat");
  const history = deduction.useCommand("getChatHistory");
  return (
    <Chat
      channel={conversation.typed}
      label={t.channels[conversation.name]}
      names={link.names}
      signatureName={pseudoName}
      notes={conversation.phrases.map((line, index) => ({
        key: `${line.atMs}/${index}`,
        atMs: line.atMs,
        content: <Phrase village={village} line={line} hasFace={conversation.isPublic} />,
      }))}
      send={(action) => send.run({ matchId, action })}
      history={(cursor) => history.run({ matchId, cursor })}
    />
  );
}

/** The notes keep the button, so as to look like a chat. */
function PhraseButton({
  village,
  conversation,
}: {
  village: Village;
  conversation: Conversation | undefined;
}): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { me, account } = village.view;
  if (account || !me) return null;
  const canPost = conversation?.typed.canPost ?? false;
  return (
    <>
      <Button size="small" aria-disabled={!canPost} onClick={() => setOpen(canPost)}>
        {t.phrase}
      </Button>
      {isOpen && conversation && (
        <PhraseDialog
          village={village}
          chat={conversation.chat}
          signatures={conversation.typed.signatures}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
