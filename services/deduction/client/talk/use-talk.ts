import { Chat, type Line } from "@orrery/protocol/deduction/v1/play";
import type { ChatChannel } from "@orrery/protocol/platform/v1/chat";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";

export const CHATS = { square: Chat.SQUARE, tavern: Chat.TAVERN, pack: Chat.PACK, sect: Chat.SECT, dead: Chat.DEAD };

export type ChatName = keyof typeof CHATS;

/** One chat: what was typed in it, and the set phrases, which are part of the match. */
export interface Conversation {
  readonly name: ChatName;
  readonly chat: Chat;
  readonly isPublic: boolean;
  readonly typed: ChatChannel;
  readonly phrases: readonly Line[];
}

export interface Conversations {
  readonly all: readonly Conversation[];
  /** When each line of the public chats was said. A mark for a private one would show that there is one. */
  readonly publicTimesMs: readonly number[];
}

export function useTalk({ matchId, view }: Village): Conversations {
  const channels = deduction.useView("getChat", { matchId }).value?.chat?.channels;
  const all = (Object.keys(CHATS) as ChatName[]).flatMap((name) => {
    const readable = view.chats.find(({ chat }) => chat === CHATS[name]);
    if (!readable) return [];
    const typed = channels?.find(({ channel }) => channel === name) ?? {
      channel: name,
      canPost: false,
      signatures: [],
      latest: undefined,
    };
    return {
      name,
      chat: readable.chat,
      isPublic: name === "square" || name === "tavern",
      typed,
      phrases: readable.lines,
    };
  });
  const publicLines = all
    .filter(({ isPublic }) => isPublic)
    .flatMap(({ typed, phrases }) => [...(typed.latest?.lines.filter(({ withheld }) => !withheld) ?? []), ...phrases]);
  return { all, publicTimesMs: publicLines.map(({ atMs }) => atMs) };
}
