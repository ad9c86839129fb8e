import { isDeepStrictEqual } from "node:util";
import { CloseCode, isRefusal } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import type { Call, ClientFrame } from "@orrery/protocol/platform/v1/socket";
import type { RawData, WebSocket } from "ws";
import type { Gateway } from "../gateway.ts";
import { hashToken, type SessionHolder } from "../sessions.ts";
import { decodeFrame } from "./frame.ts";
import { Outbox } from "./outbox.ts";
import { Requests } from "./requests.ts";

export const HEARTBEAT_MS = 10_000;
/** Heartbeats that a socket may miss, or spend without a hello. */
const MAX_SILENT_BEATS = 2;
/** Heartbeats that a visitor may spend without a call. */
const MAX_VISITOR_BEATS = 6;
const MAX_PINGS_PER_BEAT = 100;
const MAX_FRAMES_DURING_HELLO = 64;
const MAY_CHANGE_SESSION = /^orrery\.identity\.[^/]+\/(?!Get|List|Find|Search)/;

/** One client's socket, from its hello to its close. It holds no seat, so an old one closing takes nothing away. */
export class ClientSocket implements SessionHolder {
  readonly address: string;
  tokenHash = "";
  caller: Caller | undefined;
  readonly #socket: WebSocket;
  readonly #gateway: Gateway;
  readonly #outbox: Outbox;
  readonly #requests: Requests;
  readonly #admit: (socket: ClientSocket) => boolean;
  #phase: "new" | "checking" | "open" | "ending" | "closed" = "new";
  #sessionCalls = 0;
  #early: ClientFrame["message"][] = [];
  #silentBeats = 0;
  #idleBeats = 0;
  #pings = 0;

  /** `admit` is asked once the player is known. */
  constructor(socket: WebSocket, address: string, gateway: Gateway, admit: (socket: ClientSocket) => boolean) {
    this.address = address;
    this.#socket = socket;
    this.#gateway = gateway;
    this.#admit = admit;
    this.#outbox = new Outbox(socket, () => this.close(CloseCode.tooSlow, "The client is not reading its updates."));
    this.#requests = new Requests(gateway, this.#outbox, address);
    socket.on("message", (data, isBinary) => this.#receive(data, isBinary));
    socket.on("pong", () => {
      this.#silentBeats = 0;
    });
    // After a protocol error `ws` closes the socket itself, with the reason.
    socket.on("error", () => {}).on("close", () => this.#end());
  }

  get isBusy(): boolean {
    return this.#requests.isBusy;
  }

  heartbeat(): void {
    this.#pings = 0;
    const maxIdleBeats = this.#phase === "open" ? MAX_VISITOR_BEATS : MAX_SILENT_BEATS;
    if (++this.#silentBeats > MAX_SILENT_BEATS) this.#socket.terminate();
    else if (!this.caller && ++this.#idleBeats > maxIdleBeats) this.close(CloseCode.idle, "Nobody signed in.");
    else this.#socket.ping();
  }

  sessionChecked(caller: Caller | undefined): void {
    // Its own call may be what ended the session, and gets until the next check to be answered.
    if (!caller && this.#sessionCalls > 0 && this.#phase === "open") this.#phase = "ending";
    else if (!caller) this.close(CloseCode.unauthenticated, "The token is wrong or revoked.");
    else if (!isDeepStrictEqual(caller, this.caller)) {
      this.caller = caller;
      this.#requests.watchAgainAs(caller);
    }
  }

  close(code: number, reason: string): void {
    if (this.#phase === "closed") return;
    this.#end();
    this.#outbox.flush();
    this.#socket.close(code, reason);
  }

  #end(): void {
    this.#phase = "closed";
    this.#requests.end();
    this.#gateway.sessions.holders.delete(this);
  }

  #receive(data: RawData, isBinary: boolean): void {
    if (this.#phase === "closed" || this.#phase === "ending") return;
    this.#silentBeats = 0;
    const message = isBinary ? decodeFrame(data as Buffer) : undefined;
    if (!message) this.close(CloseCode.invalidFrame, "A frame must be a binary orrery.platform.v1.ClientFrame.");
    else if ((message.$case === "hello") !== (this.#phase === "new")) {
      this.close(CloseCode.invalidFrame, "The first frame, and no other, must be a hello.");
    } else if (this.#phase !== "checking") this.#handle(message);
    else if (this.#early.push(message) > MAX_FRAMES_DURING_HELLO) {
      this.close(CloseCode.rateLimited, "Wait for the reply to the hello.");
    }
  }

  #handle(message: ClientFrame["message"]): void {
    if (this.#phase === "closed") return;
    if (message?.$case === "hello") void this.#greet(message.value.token);
    else if (message?.$case === "call") void this.#call(message.value);
    else if (message?.$case === "watch") this.#requests.watch(message.value, this.caller);
    else if (message?.$case === "unwatch") this.#requests.unwatch(message.value);
    else if (++this.#pings > MAX_PINGS_PER_BEAT) this.close(CloseCode.rateLimited, "Too many pings.");
    else this.#outbox.time();
  }

  #call(call: Call): Promise<void> {
    this.#idleBeats = 0;
    const mayChangeSession = this.caller && MAY_CHANGE_SESSION.test(call.method);
    return mayChangeSession ? this.#callThenCheckSession(call) : this.#requests.call(call, this.caller);
  }

  async #callThenCheckSession(call: Call): Promise<void> {
    // The player may have signed out or added a password. That must hold for whatever they send on hearing the answer,
    // and must not close the socket before it. Other sockets find out at the next check of them all.
    let checked: Caller | undefined;
    let isChecked = false;
    this.#sessionCalls++;
    await this.#requests.call(call, this.caller, async () => {
      try {
        checked = await this.#gateway.sessions.check(this.tokenHash);
        isChecked = true;
      } catch {
        // The command has succeeded, whether or not identity still answers.
      }
    });
    this.#sessionCalls--;
    if (this.#phase === "ending") this.sessionChecked(undefined);
    else if (isChecked) this.sessionChecked(checked);
  }

  async #greet(token: string): Promise<void> {
    this.#phase = "checking";
    if (token) {
      this.tokenHash = hashToken(token);
      try {
        this.sessionChecked(await this.#gateway.authenticateHello(this.tokenHash, this.address));
      } catch (error) {
        if (isRefusal(error, "rate_limited")) this.close(CloseCode.rateLimited, "Too many hellos.");
        else this.close(CloseCode.tryAgainLater, "The identity service is not answering.");
      }
      if (this.#phase !== "checking") return;
      if (!this.#admit(this)) return this.close(CloseCode.rateLimited, "This player has too many sockets open.");
      this.#gateway.sessions.holders.add(this);
    }
    this.#phase = "open";
    this.#outbox.time();
    for (const message of this.#early.splice(0)) this.#handle(message);
  }
}
