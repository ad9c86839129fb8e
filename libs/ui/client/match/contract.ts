import type { Codec, MethodDefinition } from "@orrery/protocol";
import type { ChatAction, ChatCursor, ChatPage, ChatView } from "@orrery/protocol/platform/v1/chat";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { ReplayService } from "#replay";

interface Method<Request, Response> extends MethodDefinition {
  readonly requestType: Codec<Request> & { fromPartial(fields: Request): Request };
  readonly responseType: Codec<Response>;
}

export interface Seen<View> {
  readonly match: MatchView | undefined;
  readonly view: View | undefined;
}

/** The methods of every game that is built on `libs/match`. */
export type MatchContract<View = unknown, Move = unknown> = {
  readonly fullName: string;
  readonly methods: {
    readonly getMatch: Method<{ matchId: string }, Seen<View>>;
    readonly play: Method<{ matchId: string; turn: number; move: Move | undefined }, object>;
    readonly getReplay: ReplayService["methods"]["getReplay"];
  };
};

/** The further methods of one that has a chat. */
export type ChatContract = {
  readonly fullName: string;
  readonly methods: {
    readonly getChat: Method<{ matchId: string }, { chat: ChatView | undefined }>;
    readonly getChatHistory: Method<{ matchId: string; cursor: ChatCursor }, { page: ChatPage | undefined }>;
    readonly sendChat: Method<{ matchId: string; action: ChatAction }, object>;
  };
};
