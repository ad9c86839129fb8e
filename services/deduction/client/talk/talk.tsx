import type { Line } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "#chat";
import { Choice } from "#kit";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";
import { pseudoName } from "../words/terms.ts";
import { t } from "./messages.ts";
import { Notes } from "./notes.tsx";
import { PhraseButton, signerOf, statementText } from "./phrase.tsx";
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
        content: <Phrase village={village} line={line} />,
      }))}
      send={(action) => send.run({ matchId, action })}
      history={(cursor) => history.run({ matchId, cursor })}
    />
  );
}

export function Phrase({ village, line }: { village: Village; line: Line }): JSX.Element {
  const { signature: { seat } = {}, statement } = line;
  return (
    <div class={seat !== undefined && seat === village.view.me?.seat ? "chat-line chat-line-mine" : "chat-line"}>
      <p class="chat-bubble">
        <span class="chat-name">{signerOf(line, village)}</span> {statement && statementText(statement, village)}
      </p>
    </div>
  );
}
