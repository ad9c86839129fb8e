import type { IncomingMessage, ServerResponse } from "node:http";
import { type DescMessage, fromJsonString, toBinary } from "@bufbuild/protobuf";
import { MAX_REQUEST_BYTES, RefusalError, statusOf, tooLarge } from "@orrery/protocol";

export function sendJson(response: ServerResponse, status: number, json: string): void {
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

/** Reads a JSON body as the protobuf bytes of a message. An empty body is an empty message. */
export async function readMessage(request: IncomingMessage, schema: DescMessage): Promise<Uint8Array> {
  const bytes = await readBody(request);
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return toBinary(schema, fromJsonString(schema, text.trim() || "{}"));
  } catch (error) {
    throw new RefusalError("invalid_request", `The body is not valid: ${(error as Error).message.slice(0, 300)}`);
  }
}

/** Past the limit it refuses at once and discards the rest, since closing would keep the refusal from the sender. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) return reject(tooLarge());
    const chunks: Buffer[] = [];
    let length = 0;
    request.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > MAX_REQUEST_BYTES) reject(tooLarge());
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("close", () => reject(new RefusalError("invalid_request", "The body was cut short.")));
  });
}
