import type { JSX } from "preact";
import { Chat, type ChatProps, chatRefusals } from "#chat";
import { connect, lookUp } from "#kit";
import type { MatchGame } from "./board.ts";
import type { ChatContract } from "./contract.ts";
import { t } from "./messages.ts";

/** Each channel that the viewer may read. */
export function MatchChat(props: { game: MatchGame; matchId: string; names: ChatProps["names"] }): JSX.Element {
  const { game, matchId, names } = props;
  const chat = connect(game.service as unknown as ChatContract, chatRefusals);
  const channels = chat.useView("getChat", { matchId }).value?.chat?.channels ?? [];
  const send = chat.useCommand("sendChat");
  const history = chat.useCommand("getChatHistory");
  return (
    <>
      {channels.map((channel) => {
        const label = lookUp(game.text, `channel.${channel.channel}`) ?? t.chat;
        return (
          <section key={channel.channel} class="match-chat panel stack">
            <h2>{label}</h2>
            <Chat
              {...{ channel, label, names }}
              send={(action) => send.run({ matchId, action })}
              history={(cursor) => history.run({ matchId, cursor })}
            />
          </section>
        );
      })}
    </>
  );
}
