import {
  encodeFields,
  type FieldsOf,
  MAX_REQUEST_BYTES,
  type MethodDefinition,
  methodPath,
  RefusalError,
  type ResponseOf,
  type ServiceDefinition,
  tooLarge,
  unavailable,
} from "@orrery/protocol";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { type CallOptions, Calls } from "./calls.ts";
import { Connection, type Status } from "./connection.ts";
import { isolated } from "./isolated.ts";
import { Names } from "./names.ts";
import { type Watcher, Watches } from "./watches.ts";

export interface ClientOptions {
  /** A gateway's address, as in `http://localhost:8080` or `https://example.org/games/`, or several to try in turn. */
  readonly url: string | readonly string[];
  readonly token?: string;
}

export type MethodName<Service extends ServiceDefinition> = keyof Service["methods"] & string;
export type Request<Service extends ServiceDefinition, Name extends MethodName<Service>> = FieldsOf<
  Service["methods"][Name]["requestType"]
>;
export type Response<Service extends ServiceDefinition, Name extends MethodName<Service>> = ResponseOf<
  Service["methods"][Name]
>;

/** A player's connection to Orrery, for browsers and Node. It reconnects and retries by itself. */
export class OrreryClient {
  readonly names: Names;
  readonly #connection: Connection;
  readonly #calls: Calls;
  readonly #watches: Watches;
  readonly #statusListeners = new Set<(status: Status) => void>();

  constructor({ url, token }: ClientOptions) {
    this.#connection = new Connection([url].flat(), {
      status: (status) => this.#statusChanged(status),
      frame: ({ views, answers }) => {
        for (const view of views) isolated(() => this.#watches.receive(view));
        for (const answer of answers) this.#calls.receive(answer);
      },
    });
    this.#calls = new Calls(this.#connection);
    this.#watches = new Watches(this.#connection);
    this.names = new Names(
      async (playerIds) => (await this.call(IdentityServiceDefinition, "getNames", { playerIds })).names,
    );
    if (token) this.#connection.open(token);
  }

  get status(): Status {
    return this.#connection.status;
  }

  onStatus(listener: (status: Status) => void): () => void {
    this.#statusListeners.add(listener);
    return () => this.#statusListeners.delete(listener);
  }

  /** Deadlines in views are on this clock, whatever the device's says. */
  serverNowMs(): number {
    return Date.now() + this.#connection.clockOffsetMs;
  }

  /** Carries on as another player, or as a visitor with "". Calls under way fail; watches start again. */
  setToken(token: string): void {
    this.#calls.failAll(unavailable("The player changed before the answer came."));
    this.#connection.open(token);
  }

  /** Resolves once the command is durable. Rejects with a `RefusalError`. */
  async call<Service extends ServiceDefinition, Name extends MethodName<Service>>(
    service: Service,
    name: Name,
    request: Request<Service, Name>,
    options: CallOptions = {},
  ): Promise<Response<Service, Name>> {
    const method = service.methods[name] as MethodDefinition;
    const answer = this.#calls.start(methodPath(service, method), encodeRequest(method, request), options);
    this.#openForVisitor();
    return method.responseType.decode(await answer) as Response<Service, Name>;
  }

  /** Follows a live method, until the function that it returns is called. */
  watch<Service extends ServiceDefinition, Name extends MethodName<Service>>(
    service: Service,
    name: Name,
    request: Request<Service, Name>,
    watcher: Watcher<Response<Service, Name>>,
  ): () => void {
    const method = service.methods[name] as MethodDefinition;
    const stop = this.#watches.start(methodPath(service, method), encodeRequest(method, request), {
      onView: (bytes) => watcher.onView(method.responseType.decode(bytes) as Response<Service, Name>),
      onRefusal: (refusal) => isolated(() => watcher.onRefusal?.(refusal)),
    });
    this.#openForVisitor();
    return stop;
  }

  /** Checks the connection now. Call it when a page is shown again or the network returns. */
  probe(): void {
    this.#connection.probe();
  }

  close(): void {
    const ended = this.#watches.takeAll();
    this.#calls.failAll(unavailable("The client was closed before the answer came."));
    this.#connection.close("idle");
    for (const watcher of ended) watcher.onRefusal?.(unavailable("The client was closed."));
  }

  #openForVisitor(): void {
    const isClosed = this.status === "idle" || this.status === "signed_out";
    if (isClosed && this.#calls.size + this.#watches.size > 0) this.#connection.open("");
  }

  #statusChanged(status: Status): void {
    if (status === "online") {
      this.#watches.resend();
      this.#calls.resend();
    }
    for (const listener of this.#statusListeners) isolated(() => listener(status));
    if (this.status === "signed_out") {
      const ended = new RefusalError("unauthenticated", "This session has ended. Sign in again.");
      this.#calls.failAll(ended);
      for (const watcher of this.#watches.takeAll()) watcher.onRefusal?.(ended);
    }
    if (status === "idle") this.#openForVisitor();
  }
}

function encodeRequest(method: MethodDefinition, request: unknown): Uint8Array {
  let body: Uint8Array;
  try {
    body = encodeFields(method.requestType, request as never);
  } catch (error) {
    throw new RefusalError("invalid_request", `${method.name} cannot carry this: ${(error as Error).message}.`);
  }
  // The gateway would close the socket, and every new socket would be sent the same request.
  if (body.length > MAX_REQUEST_BYTES) throw tooLarge();
  return body;
}
