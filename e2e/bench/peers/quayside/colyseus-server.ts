import { type Client, Room } from "@colyseus/core";
import { Random } from "@orrery/rules";
import { SEATS } from "../../quayside/table.ts";
import { pool, RARE_TICK_MS, serve } from "../colyseus.ts";
import { type Change, type Match, play, shownTo, start } from "./match.ts";

const INSERT = { name: "move", text: "insert into moves (room, number, is_move, events) values ($1, $2, $3, $4)" };

/** Each seat is sent its view as a message, since the rules make whole views and know nothing of a schema. */
class Quayside extends Room {
  maxClients = SEATS;
  patchRate = RARE_TICK_MS;
  readonly #random = new Random(crypto.randomUUID());
  #match: Match | undefined;
  #changes = 0;
  #shown: Promise<void> | undefined;

  onCreate(): void {
    this.onMessage("start", () => this.#match?.waiting.length || this.#apply(start(this.#random), false));
    this.onMessage("play", (client: Client, request) => {
      const change = this.#match && play(this.#match, this.clients.indexOf(client), request, this.#random);
      if (change) this.#apply(change, true);
    });
  }

  /** Answers that come together are stored side by side, and each is shown once all before it are stored. */
  #apply({ match, events }: Change, isMove: boolean): void {
    this.#match = match;
    const show = () => {
      for (const [seat, client] of this.clients.entries()) client.send("view", shownTo(match, seat));
    };
    if (pool) {
      const values = [this.roomId, ++this.#changes, isMove, JSON.stringify(events)];
      this.#shown = Promise.all([this.#shown, pool.query({ ...INSERT, values })]).then(show);
    } else show();
  }
}

await serve("quayside", Quayside, "room text, number integer, is_move boolean, events text");
