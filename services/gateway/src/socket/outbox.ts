import { oncePerTurn } from "@orrery/process";
import { encode } from "@orrery/protocol";
import type { Answer } from "@orrery/protocol/platform/v1/answer";
import { ServerFrame, type ViewUpdate } from "@orrery/protocol/platform/v1/socket";
import type { WebSocket } from "ws";

/** Room for a few large maps. A client that is further behind is cut off, and catches up by asking again. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

const waiting: Outbox[] = [];
const flushSoon = oncePerTurn(() => {
  for (const outbox of waiting.splice(0)) outbox.flush();
});

/** What one turn of the event loop has for a socket leaves in one frame, so a move's answer travels with its view. */
export class Outbox {
  readonly #socket: WebSocket;
  readonly #onTooSlow: () => void;
  #frame: ServerFrame | undefined;

  constructor(socket: WebSocket, onTooSlow: () => void) {
    this.#socket = socket;
    this.#onTooSlow = onTooSlow;
  }

  answer(answer: Answer): void {
    this.#next().answers.push(answer);
  }

  view(update: ViewUpdate): void {
    this.#next().views.push(update);
  }

  time(): void {
    this.#next().serverTimeMs = Date.now();
  }

  flush(): void {
    const frame = this.#frame;
    this.#frame = undefined;
    if (!frame || this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#onTooSlow();
    else this.#socket.send(encode(ServerFrame, frame));
  }

  #next(): ServerFrame {
    if (!this.#frame) {
      this.#frame = { views: [], answers: [], serverTimeMs: 0 };
      waiting.push(this);
      flushSoon();
    }
    return this.#frame;
  }
}
