import type { ChatAction, ChatCursor, ChatPage, ChatView } from "@orrery/protocol/platform/v1/chat";
import type { Method } from "@orrery/sdk";

/** The further methods of a game that has a chat. */
export type ChatContract = {
  readonly fullName: string;
  readonly methods: {
    readonly getChat: Method<{ matchId: string }, { chat: ChatView | undefined }>;
    readonly getChatHistory: Method<{ matchId: string; cursor: ChatCursor }, { page: ChatPage | undefined }>;
    readonly sendChat: Method<{ matchId: string; action: ChatAction }, object>;
  };
};
