import { CloseCode, encode } from "@orrery/protocol";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";
import { baseUrl } from "./address.ts";
import { backoffMs } from "./backoff.ts";

/** `idle` is a visitor with nothing to ask, and `signed_out` one whose token the gateway refused. */
export type Status = "idle" | "connecting" | "online" | "offline" | "signed_out";

export interface ConnectionEvents {
  status(status: Status): void;
  frame(frame: ServerFrame): void;
}

const PING_AFTER_MS = 5000;
const REPLY_TIMEOUT_MS = 5000;

/** One socket at a time, opened again whenever it closes or falls silent. */
export class Connection {
  status: Status = "idle";
  clockOffsetMs = 0;
  readonly #urls: readonly string[];
  readonly #events: ConnectionEvents;
  #token = "";
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #urlIndex = 0;
  #askedAtMs = 0;
  #awaitsReply = false;

  constructor(urls: readonly string[], events: ConnectionEvents) {
    this.#urls = urls.map((url) => new URL("socket", baseUrl(url)).href.replace(/^http/, "ws"));
    this.#events = events;
  }

  open(token: string): void {
    this.#token = token;
    this.#failures = 0;
    this.#connect();
    this.#setStatus("connecting");
  }

  close(status: "idle" | "signed_out"): void {
    this.#drop();
    this.#setStatus(status);
  }

  /** Skips the wait before the next attempt, or tests a socket that may have died unnoticed. */
  probe(): void {
    // A second ping would put off the first one's timeout, and its reply would set the clock wrong.
    if (this.status === "online" && !this.#awaitsReply) this.#ask({ $case: "ping", value: true });
    else if (this.status === "offline") this.#connect();
  }

  /** Does nothing while offline: the client sends again whatever is unanswered once it is back. */
  send(message: ClientFrame["message"]): void {
    if (this.status === "online") this.#write(message);
  }

  /** Gives up on this socket and opens another. */
  retry(): void {
    this.#drop();
    this.#urlIndex++;
    this.#after(backoffMs(this.#failures++), () => this.#connect());
    this.#setStatus("offline");
  }

  #connect(): void {
    this.#drop();
    const socket = new WebSocket(this.#urls[this.#urlIndex % this.#urls.length] as string);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#ask({ $case: "hello", value: { token: this.#token } });
    socket.onmessage = ({ data }) => this.#receive(ServerFrame.decode(new Uint8Array(data)));
    socket.onerror = () => this.retry();
    socket.onclose = ({ code }) => {
      if (code === CloseCode.unauthenticated) this.close("signed_out");
      else if (code === CloseCode.idle && !this.#token) this.close("idle");
      else this.retry();
    };
    this.#socket = socket;
    this.#after(REPLY_TIMEOUT_MS, () => this.retry());
  }

  #receive(frame: ServerFrame): void {
    if (frame.serverTimeMs) {
      this.#awaitsReply = false;
      this.clockOffsetMs = frame.serverTimeMs - (this.#askedAtMs + Date.now()) / 2;
      this.#after(PING_AFTER_MS, () => this.probe());
      // Only a socket that has lasted resets the back-off, or one closed at once would be reopened in a tight loop.
      if (this.status === "online") this.#failures = 0;
      this.#setStatus("online");
    } else if (this.#awaitsReply) {
      // On a slow line the reply waits behind other frames, which show just as well that the socket lives.
      this.#after(REPLY_TIMEOUT_MS, () => this.retry());
    }
    this.#events.frame(frame);
  }

  #ask(message: ClientFrame["message"]): void {
    this.#askedAtMs = Date.now();
    this.#awaitsReply = true;
    this.#write(message);
    this.#after(REPLY_TIMEOUT_MS, () => this.retry());
  }

  #write(message: ClientFrame["message"]): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encode(ClientFrame, { message }));
  }

  #after(delayMs: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = null;
    socket.close();
  }

  #setStatus(status: Status): void {
    if (status === this.status) return;
    this.status = status;
    this.#events.status(status);
  }
}
