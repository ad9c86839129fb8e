import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  createFileRegistry,
  type DescFile,
  type DescMessage,
  type DescMethod,
  type FileRegistry,
  fromBinary,
  fromJson,
  type JsonValue,
  toBinary,
  toJson,
} from "@bufbuild/protobuf";
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { FileDescriptorProtoSchema, FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { MethodPolicy } from "../generated/orrery/platform/v1/options.ts";
import { type Codec, encode } from "./definition.ts";

const POLICY_FIELD = 50001;

export function parseDescriptors(bytes: Uint8Array): FileRegistry {
  return createFileRegistry(fromBinary(FileDescriptorSetSchema, bytes));
}

let loaded: { readonly bytes: Buffer; readonly registry: FileRegistry } | undefined;

/** Every contract of this build. A project's build has its own and Orrery's, and the workbench builds them anew. */
export function loadDescriptors(): FileRegistry {
  const project = process.env.ORRERY_PROJECT;
  const folder = project ? join(project, ".orrery/protocol") : join(import.meta.dirname, "..");
  const bytes = readFileSync(join(folder, "generated/descriptors.binpb"));
  if (!loaded?.bytes.equals(bytes)) loaded = { bytes, registry: parseDescriptors(bytes) };
  return loaded.registry;
}

function schemaOf({ $type }: Codec): DescMessage {
  const schema = loadDescriptors().getMessage($type);
  if (!schema) throw new Error(`No descriptor for ${$type}: the generated protocol is out of date`);
  return schema;
}

/** As protobuf writes JSON, for a file. */
export function messageToJson<Message>(codec: Codec<Message>, message: NoInfer<Message>): JsonValue {
  const schema = schemaOf(codec);
  return toJson(schema, fromBinary(schema, encode(codec, message)));
}

/** Throws for a field that is unknown, or of the wrong type. */
export function messageFromJson<Message>(codec: Codec<Message>, json: unknown): Message {
  const schema = schemaOf(codec);
  return codec.decode(toBinary(schema, fromJson(schema, json as JsonValue)));
}

/** The files that define these services and messages, each after the files that it imports. */
export function filesOf(registry: FileRegistry, names: readonly string[]): DescFile[] {
  const files = new Set<DescFile>();
  const add = (file: DescFile): void => {
    file.dependencies.forEach(add);
    files.add(file);
  };
  for (const name of names) {
    const defined = registry.get(name);
    if (!defined) throw new Error(`No descriptor for ${name}: the generated protocol is out of date`);
    add(defined.file);
  }
  return [...files];
}

export function encodeFile(file: DescFile): Uint8Array {
  return toBinary(FileDescriptorProtoSchema, file.proto);
}

export function encodeFileSet(files: readonly DescFile[]): Uint8Array {
  const file = files.map(({ proto }) => proto);
  return toBinary(FileDescriptorSetSchema, { $typeName: "google.protobuf.FileDescriptorSet", file });
}

export function policyOf(method: DescMethod): MethodPolicy {
  const option = method.proto.options?.$unknown?.find(
    ({ no, wireType }) => no === POLICY_FIELD && wireType === WireType.LengthDelimited,
  );
  return option ? MethodPolicy.decode(new BinaryReader(option.data).bytes()) : MethodPolicy.create();
}
