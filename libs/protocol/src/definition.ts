import { type BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";

/** A generated message. */
export interface Codec<Message = unknown> {
  readonly $type: string;
  encode(message: Message, writer?: BinaryWriter): { finish(): Uint8Array<ArrayBuffer> };
  decode(bytes: Uint8Array | BinaryReader): Message;
  fromPartial(fields: never): Message;
}

export interface MethodDefinition {
  readonly name: string;
  readonly requestType: Codec;
  readonly responseType: Codec;
  readonly requestStream: boolean;
  readonly responseStream: boolean;
}

/** A generated `…ServiceDefinition`. */
export interface ServiceDefinition {
  readonly fullName: string;
  readonly methods: Readonly<Record<string, MethodDefinition>>;
}

export type RequestOf<Method extends MethodDefinition> = ReturnType<Method["requestType"]["decode"]>;
export type ResponseOf<Method extends MethodDefinition> = ReturnType<Method["responseType"]["decode"]>;
/** A message whose fields may be left out, to take their defaults. */
export type FieldsOf<Message extends Codec> = Parameters<Message["fromPartial"]>[0];

/** A writer keeps the room that its largest message took. */
const MAX_KEPT_BYTES = 256 * 1024;
let idleWriter: BinaryWriter | undefined;

/** Fields that the pinned version of the library keeps private. Its own `finish` always allocates. */
interface Written {
  readonly buffer: Uint8Array<ArrayBuffer>;
  pos: number;
}

/**
 * The bytes are overwritten by the next message, so copy them at once. One writer serves all, since making and growing
 * its buffer costs more than writing a small message.
 */
export function encodeOnLoan<Message>(
  codec: Pick<Codec<Message>, "encode">,
  message: NoInfer<Message>,
): Uint8Array<ArrayBuffer> {
  const writer = idleWriter ?? new BinaryWriter();
  // If the message is invalid and throws, the half-written writer is not used again.
  idleWriter = undefined;
  const used = codec.encode(message, writer);
  if (used !== writer) return used.finish();
  const written = writer as unknown as Written;
  const bytes = written.buffer.subarray(0, written.pos);
  written.pos = 0;
  if (bytes.length <= MAX_KEPT_BYTES) idleWriter = writer;
  return bytes;
}

export function encode<Message>(
  codec: Pick<Codec<Message>, "encode">,
  message: NoInfer<Message>,
): Uint8Array<ArrayBuffer> {
  return encodeOnLoan(codec, message).slice();
}

export function encodeFields<Message extends Codec>(codec: Message, fields: FieldsOf<Message>): Uint8Array {
  return encode(codec, codec.fromPartial(fields));
}

export function methodPath(service: ServiceDefinition, method: MethodDefinition): string {
  return `${service.fullName}/${method.name}`;
}
