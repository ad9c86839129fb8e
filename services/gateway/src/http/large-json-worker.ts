import { hash } from "node:crypto";
import type { DescMessage, FileRegistry } from "@bufbuild/protobuf";
import { isRefusal } from "@orrery/protocol";
import { parseDescriptors } from "@orrery/protocol/descriptors";
import type { Refusal } from "@orrery/protocol/platform/v1/answer";
import { decodeMessage, encodeMessage, parseBody } from "./json.ts";

export interface Conversion {
  /** As the service described itself. */
  readonly descriptors: Uint8Array;
  readonly typeName: string;
  readonly part: "request" | "answer";
  readonly bytes: Uint8Array;
}

/** An error loses its class between threads. */
export type Converted = Uint8Array | Refusal;

const registries = new Map<string, FileRegistry>();

export default function convert({ descriptors, typeName, part, bytes }: Conversion): Converted {
  const key = hash("sha256", descriptors);
  const registry = registries.get(key) ?? parseDescriptors(descriptors);
  registries.set(key, registry);
  const schema = registry.getMessage(typeName) as DescMessage;
  if (part === "answer") return new TextEncoder().encode(JSON.stringify(decodeMessage(bytes, schema)));
  try {
    return encodeMessage(parseBody(bytes), schema);
  } catch (error) {
    if (isRefusal(error)) return { code: error.code, message: error.message };
    throw error;
  }
}
