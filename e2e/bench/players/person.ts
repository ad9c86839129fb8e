import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { HastyBot } from "../games/hasty-bot.ts";
import type { Delays } from "./delays.ts";
import { type Glance, glance } from "./glance.ts";
import { HABITS } from "./habits.ts";

export const THINK_MS = { least: 1000, most: 3000 };
/** The chance of a line on entering a room, and before a move in a match that has a chat. */
const TALK = { room: 0.5, match: 0.2 };

export interface Timing {
  readonly moves: Delays;
  /** Every other command, such as a chat line or a start. */
  readonly others: Delays;
}

/** Plays a game's script at a person's pace, and meanwhile holds the watches that the web client would. */
export class Person extends HastyBot {
  readonly #timing: Timing;
  #room = new DisposableStack();
  /** People settle into a room side by side, so only their own next command waits for it. */
  #settling: Promise<void> | undefined;
  #chat: { service: object; scope: object; view: Glance } | undefined;

  constructor(url: string, seed: string, game: string, timing: Timing) {
    super(url, seed, game);
    this.#timing = timing;
  }

  override async signUp(): Promise<this> {
    await super.signUp();
    const everywhere = [[Identity, "getProfile"] as const, [Wallet, "getBalance"] as const];
    for (const [service, name] of [...everywhere, ...(HABITS[this.game]?.watches ?? [])])
      glance(this.client, service, name);
    return this;
  }

  /** Gives the time at which it should have ended. */
  async pause(): Promise<number> {
    const pauseMs = this.random.between(THINK_MS.least, THINK_MS.most);
    const dueAtMs = performance.now() + pauseMs;
    await sleep(pauseMs, undefined, { ref: false });
    return dueAtMs;
  }

  override async command(service, method, request = {}) {
    await this.#settling;
    if (this.isMove(method)) {
      await this.#maybeTalk(TALK.match);
      const dueAtMs = await this.pause();
      return this.#timing.moves.time(dueAtMs, this.ask(service, method, request));
    }
    if (method === "leaveRoom") this.#room.dispose();
    const answer = await this.#timed(service, method, request);
    if (method === "openRoom" || method === "joinRoom") {
      this.#settling = this.#enter(answer.roomId, method === "openRoom");
      this.#settling.catch(() => {});
    }
    return answer;
  }

  override follow(service, method, request: { matchId?: string } = {}) {
    if (request.matchId) this.#turnToChat(HABITS[this.game]?.chat, { matchId: request.matchId });
    return super.follow(service, method, request);
  }

  #timed(service, method: string, request: object) {
    return this.#timing.others.time(performance.now(), this.ask(service, method, request));
  }

  async #enter(roomId: string, isHost: boolean): Promise<void> {
    this.#room = new DisposableStack();
    // The script follows the room for its host.
    if (!isHost) this.#room.use(glance(this.client, Lobby, "getRoom", { roomId }));
    const presence = this.#room.use(glance(this.client, Lobby, "getPresence", { roomId }));
    this.#room.defer(() => this.#turnToChat(undefined, {}));
    this.#turnToChat(Lobby, { roomId });
    await this.pause();
    await this.ask(Identity, "getNames", { playerIds: presence.read()?.presentIds ?? [] });
    await this.#maybeTalk(TALK.room);
  }

  #turnToChat(service: object | undefined, scope: object): void {
    this.#chat?.view[Symbol.dispose]();
    this.#chat = service && { service, scope, view: glance(this.client, service, "getChat", scope) };
  }

  async #maybeTalk(chance: number): Promise<void> {
    if (!this.#chat || !this.random.chance(chance)) return;
    const { service, scope, view } = this.#chat;
    const open = view.read()?.chat.channels.filter(({ canPost }) => canPost) ?? [];
    if (open.length === 0) return;
    const { channel, signatures } = this.random.pick(open);
    const value = {
      channel,
      text: `I have thought it over, and I say ${this.random.below(100)}.`,
      signature: signatures[0],
    };
    const saying = this.#timed(service, "sendChat", { ...scope, action: { action: { $case: "post", value } } });
    // The chat's view may be a step behind the match's.
    await saying.catch((error) => isRefusal(error, "channel_closed") || Promise.reject(error));
  }
}
