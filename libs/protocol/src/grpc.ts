import * as grpc from "@grpc/grpc-js";
import { Caller, type LinkCall } from "../generated/orrery/platform/v1/link.ts";
import {
  type Codec,
  encode,
  encodeFields,
  type FieldsOf,
  type MethodDefinition,
  methodPath,
  type ResponseOf,
  type ServiceDefinition,
} from "./definition.ts";
import { RefusalError, statusOf, unavailable } from "./refusal.ts";

/** Inside the cluster a message may be a whole imported world. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const DEFAULT_TIMEOUT_MS = 30_000;
const REFUSAL_KEY = "orrery-refusal";

/** What travels with a unary call, besides its request. */
export interface CallHeaders {
  readonly commandId?: string;
  readonly traceparent?: string;
  readonly caller?: Caller | undefined;
}

export interface CallOptions extends CallHeaders {
  readonly timeoutMs?: number;
}

export const toBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function encodeToBuffer<Message>(codec: Codec<Message>, message: NoInfer<Message>): Buffer {
  return toBuffer(encode(codec, message));
}

export function readHeaders(metadata: grpc.Metadata): Pick<LinkCall, "commandId" | "traceparent" | "caller"> {
  const [caller] = metadata.get("orrery-caller-bin");
  return {
    commandId: String(metadata.get("idempotency-key")[0] ?? ""),
    traceparent: String(metadata.get("traceparent")[0] ?? ""),
    caller: caller instanceof Buffer ? Caller.decode(caller) : undefined,
  };
}

export function toGrpcError({ code, message }: RefusalError): Partial<grpc.StatusObject> {
  const metadata = new grpc.Metadata();
  metadata.set(REFUSAL_KEY, code);
  return { code: statusOf(code).grpc, details: message, metadata };
}

function fromGrpcError(error: grpc.ServiceError): RefusalError {
  const [code] = error.metadata?.get(REFUSAL_KEY) ?? [];
  if (code) return new RefusalError(String(code), error.details);
  if (error.code === grpc.status.UNIMPLEMENTED) return new RefusalError("method_not_found", error.details);
  return unavailable("The service did not answer.", error);
}

/** Calls one replica of a service, as a holder of the cluster's credential. Failures are thrown as refusals. */
export class ReplicaClient {
  readonly #client: grpc.Client;
  readonly #clusterToken: string;
  #isClosed = false;

  constructor(address: string, clusterToken: string, options: grpc.ChannelOptions = {}) {
    this.#clusterToken = clusterToken;
    this.#client = new grpc.Client(address, grpc.credentials.createInsecure(), {
      "grpc.max_receive_message_length": MAX_MESSAGE_BYTES,
      // A shared connection would outlive `close`, and with it the wait before its next attempt.
      "grpc.use_local_subchannel_pool": 1,
      "grpc.enable_http_proxy": 0,
      "grpc.enable_retries": 0,
      "grpc.enable_channelz": 0,
      ...options,
    });
  }

  async call<Service extends ServiceDefinition, Name extends keyof Service["methods"] & string>(
    service: Service,
    name: Name,
    request: FieldsOf<Service["methods"][Name]["requestType"]>,
    options?: CallOptions,
  ): Promise<ResponseOf<Service["methods"][Name]>> {
    const method = service.methods[name] as MethodDefinition;
    const answer = await this.send(methodPath(service, method), encodeFields(method.requestType, request), options);
    return method.responseType.decode(answer) as ResponseOf<Service["methods"][Name]>;
  }

  send(method: string, body: Uint8Array, options: CallOptions = {}): Promise<Uint8Array> {
    const deadline = Date.now() + (options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
    return new Promise((resolve, reject) => {
      this.#unclosed().makeUnaryRequest<Uint8Array, Buffer>(
        `/${method}`,
        toBuffer,
        (bytes) => bytes,
        body,
        this.#metadata(options),
        { deadline },
        (error, answer) => (error ? reject(fromGrpcError(error)) : resolve(answer as Buffer)),
      );
    });
  }

  /** Calls a method that streams its responses. */
  async *read<Service extends ServiceDefinition, Name extends keyof Service["methods"] & string>(
    service: Service,
    name: Name,
    request: FieldsOf<Service["methods"][Name]["requestType"]>,
    { timeoutMs = Number.POSITIVE_INFINITY, ...headers }: CallOptions = {},
  ): AsyncGenerator<ResponseOf<Service["methods"][Name]>> {
    const method = service.methods[name] as MethodDefinition;
    const responses = this.#unclosed().makeServerStreamRequest(
      `/${methodPath(service, method)}`,
      toBuffer,
      (bytes) => method.responseType.decode(bytes),
      encodeFields(method.requestType, request),
      this.#metadata(headers),
      { deadline: Date.now() + timeoutMs },
    );
    try {
      yield* responses;
    } catch (error) {
      throw fromGrpcError(error as grpc.ServiceError);
    } finally {
      responses.on("error", () => {}).cancel();
    }
  }

  /** Opens a method that streams both ways. */
  open<Request, Response>(
    service: ServiceDefinition,
    method: MethodDefinition & { requestType: { decode(bytes: Uint8Array): Request } } & {
      responseType: { decode(bytes: Uint8Array): Response };
    },
  ): grpc.ClientDuplexStream<Request, Response> {
    return this.#client.makeBidiStreamRequest<Request, Response>(
      `/${methodPath(service, method)}`,
      (request) => encodeToBuffer(method.requestType, request),
      (bytes) => method.responseType.decode(bytes) as Response,
      this.#metadata({}),
    );
  }

  close(): void {
    this.#isClosed = true;
    this.#client.close();
  }

  /** A replica can go between being chosen and being called. The caller must then try another. */
  #unclosed(): grpc.Client {
    if (this.#isClosed) throw unavailable("The service did not answer.");
    return this.#client;
  }

  #metadata({ commandId, traceparent, caller }: CallHeaders): grpc.Metadata {
    const metadata = new grpc.Metadata();
    metadata.set("authorization", `Bearer ${this.#clusterToken}`);
    if (commandId) metadata.set("idempotency-key", commandId);
    if (traceparent) metadata.set("traceparent", traceparent);
    if (caller) metadata.set("orrery-caller-bin", encodeToBuffer(Caller, caller));
    return metadata;
  }
}
