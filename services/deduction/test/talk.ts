import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import { isRefusal } from "@orrery/protocol";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";

export const lineIn = (channel: string): string => `Said in the ${channel} chat`;

const post = (channel: string, signature = "") => ({
  action: { $case: "post", value: { channel, text: lineIn(channel), signature } },
});

/** Resolves with whether the line was taken. */
function taken(sending: Promise<unknown>): Promise<boolean> {
  return sending.then(
    () => true,
    (error) => (isRefusal(error, "channel_closed") ? false : Promise.reject(error)),
  );
}

/** A player's use of the typed chats: a line in each that opens to them, and a record of what they could read. */
export class Talk {
  readonly heard = [];
  readonly spokeIn = new Set<string>();
  readonly #bot: Bot;
  readonly #matchId: string;

  constructor(bot: Bot, matchId: string) {
    this.#bot = bot;
    this.#matchId = matchId;
  }

  /** The step must wait for this player meanwhile. */
  async during(step: number, roomId: string): Promise<void> {
    if (await taken(this.#bot.command(Lobby, "sendChat", { roomId, action: post("room") }))) this.spokeIn.add("room");
    this.heard.push({ step, channels: await this.speak() });
  }

  async speak() {
    const matchId = this.#matchId;
    const { chat } = await this.#bot.ask(Deduction, "getChat", { matchId });
    for (const { channel, canPost, signatures } of chat.channels) {
      if (!canPost || this.spokeIn.has(channel)) continue;
      const action = post(channel, signatures[0]);
      if (await taken(this.#bot.command(Deduction, "sendChat", { matchId, action }))) this.spokeIn.add(channel);
    }
    return chat.channels;
  }
}
