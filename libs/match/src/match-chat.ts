import { Chat, type Grant } from "@orrery/chat";
import type { ChatAction, ChatCursor, ChatPage, ChatView } from "@orrery/protocol/platform/v1/chat";
import type { Call, Service, View } from "@orrery/runtime";

/** The three methods that a game's contract has for its chat. */
export interface ChatHandlers {
  getChat(request: { matchId: string }, call: Pick<Call, "playerId">): View<{ chat: ChatView }>;
  getChatHistory(
    request: { matchId: string; cursor: ChatCursor | undefined },
    call: Pick<Call, "playerId">,
  ): Promise<{ page: ChatPage }>;
  sendChat(request: { matchId: string; action: ChatAction | undefined }, call: Call<object>): Promise<object>;
}

export function serveChat(
  service: Service,
  access: (matchId: string, playerId: string) => View<readonly Grant[]>,
  isRunning: (matchId: string) => Promise<boolean>,
): ChatHandlers {
  const chat = new Chat(service, access, isRunning);
  return {
    getChat: ({ matchId }, { playerId }) => chat.view(matchId, playerId),
    getChatHistory: ({ matchId, cursor }, { playerId }) => chat.history(matchId, playerId, cursor),
    sendChat: ({ matchId, action }, call) => chat.send(call, matchId, action),
  };
}
