import type { Channel } from "@orrery/match/rules";
import { RefusalError } from "@orrery/protocol";
import type { ChatAction, ChatView } from "@orrery/protocol/platform/v1/chat";

interface Line {
  readonly channel: string;
  readonly authorId: string;
  readonly signature: string | undefined;
  readonly text: string;
  readonly atMs: number;
}

/** A match's chat, with the channels and signatures that its rules grant, and none of the moderation. */
export class Chat {
  readonly #lines: Line[] = [];

  view(playerId: string, channels: readonly Channel[]): ChatView {
    const lines = this.#lines.map(({ authorId, signature, ...line }, at) => ({
      ...line,
      lineId: String(at),
      authorId: signature === undefined ? authorId : "",
      signature: signature ?? "",
      mine: authorId === playerId,
      muted: false,
    }));
    return {
      channels: channels.map(({ channel, canPost, signatures = [] }) => ({
        ...{ channel, canPost, signatures: [...signatures] },
        latest: { lines: lines.filter((line) => line.channel === channel), hasEarlier: false },
      })),
    };
  }

  send(authorId: string, channels: readonly Channel[], { action }: Partial<ChatAction> = {}): void {
    if (action?.$case !== "post") throw new RefusalError("invalid_action", "The workbench neither mutes nor reports.");
    const { channel, text, signature: asked } = action.value;
    const { canPost, signatures = [] } = channels.find((each) => each.channel === channel) ?? {};
    if (!canPost) throw new RefusalError("channel_closed", "You cannot write in this channel now.");
    const signature = signatures.includes(asked) ? asked : signatures[0];
    this.#lines.push({ channel, authorId, signature, text, atMs: Date.now() });
  }
}
