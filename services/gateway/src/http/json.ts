import type { ServerResponse } from "node:http";
import {
  type DescMessage,
  fromBinary,
  fromJson,
  type JsonObject,
  type JsonValue,
  toBinary,
  toJson,
} from "@bufbuild/protobuf";
import { RefusalError, statusOf } from "@orrery/protocol";

export function sendJson(response: ServerResponse, status: number, json: string | Uint8Array): void {
  response.writeHead(status, {
    "content-type": "application/json; charset=utf-8",
    "content-length": Buffer.byteLength(json),
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
  response.end(json);
}

export function sendRefusal(response: ServerResponse, { code, message }: RefusalError): void {
  const status = statusOf(code).http;
  if (status === 401) response.setHeader("www-authenticate", "Bearer");
  if (status === 405) response.setHeader("allow", "POST");
  if (status === 429 || status === 503) response.setHeader("retry-after", "1");
  sendJson(response, status, JSON.stringify({ code, message }));
}

export function isObject(value: JsonValue | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An empty body is an empty message. */
export function parseBody(bytes: Uint8Array): JsonValue {
  return orInvalid(() => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim() || "{}"));
}

export function encodeMessage(json: JsonValue, schema: DescMessage): Uint8Array {
  return orInvalid(() => toBinary(schema, fromJson(schema, json)));
}

export function decodeMessage(bytes: Uint8Array, schema: DescMessage): JsonObject {
  return toJson(schema, fromBinary(schema, bytes), { alwaysEmitImplicit: true }) as JsonObject;
}

function orInvalid<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new RefusalError("invalid_request", `The body is not valid: ${(error as Error).message.slice(0, 300)}`);
  }
}
