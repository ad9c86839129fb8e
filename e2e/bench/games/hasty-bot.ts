import { newCommandId } from "@orrery/sdk";
import { Bot } from "../../crowd/bot.ts";
import { GAMES } from "../../crowd/games.ts";

/** Counts its confirmed moves, and leaves records and the search for leaks to the soak. */
export class HastyBot extends Bot {
  readonly game: string;
  moves = 0;
  #isStopped = false;

  constructor(url: string, seed: string, game: string) {
    super([url], seed);
    this.game = game;
  }

  isMove(method: string): boolean {
    return GAMES[this.game].moves.includes(method);
  }

  override async ask(service, method, request = {}, commandId = newCommandId()) {
    if (this.#isStopped) throw new Error("The bot has stopped.");
    const answer = await super.ask(service, method, request, commandId);
    if (this.isMove(method)) this.moves++;
    return answer;
  }

  override command(service, method, request = {}) {
    return this.ask(service, method, request);
  }

  /** Without the listener, which would keep every view of a match. */
  override follow(service, method, request = {}) {
    return super.follow(service, method, request);
  }

  override searchForLeaks(): void {}

  [Symbol.dispose](): void {
    this.#isStopped = true;
    this.client.close();
  }
}
