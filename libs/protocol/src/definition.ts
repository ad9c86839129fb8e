import type { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";
import { written } from "./writer.ts";

/** A generated message. */
export interface Codec<Message = unknown> {
  readonly $type: string;
  encode(message: Message, writer?: BinaryWriter): BinaryWriter;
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

export function encode<Message>(
  codec: Pick<Codec<Message>, "encode">,
  message: NoInfer<Message>,
): Uint8Array<ArrayBuffer> {
  return written((writer) => codec.encode(message, writer));
}

export function encodeFields<Message extends Codec>(codec: Message, fields: FieldsOf<Message>): Uint8Array {
  return encode(codec, codec.fromPartial(fields));
}

export function methodPath(service: ServiceDefinition, method: MethodDefinition): string {
  return `${service.fullName}/${method.name}`;
}
