import { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import type { JSX } from "preact";
import { Chat, chatRefusals } from "#chat";
import { connect } from "#kit";
import { t } from "./messages.ts";
import type { RoomLink } from "./use-room.ts";

const chat = connect(LobbyServiceDefinition, chatRefusals);

export function RoomChat({ link, roomId }: { link: RoomLink; roomId: string }): JSX.Element {
  const channel = chat.useView("getChat", { roomId }).value?.chat?.channels[0];
  const send = chat.useCommand("sendChat");
  const history = chat.useCommand("getChatHistory");
  return (
    <section class="panel stack room-chat">
      <h2>{t.chat}</h2>
      {channel && (
        <Chat
          channel={channel}
          label={t.chat}
          whyClosed={t.chatClosed}
          names={link.names}
          send={(action) => send.run({ roomId, action })}
          history={(cursor) => history.run({ roomId, cursor })}
        />
      )}
    </section>
  );
}
