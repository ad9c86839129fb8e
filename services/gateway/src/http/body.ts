import type { IncomingMessage } from "node:http";
import { MAX_REQUEST_BYTES, RefusalError, tooLarge } from "@orrery/protocol";
import type { Arrivals } from "../arrivals.ts";

const crowdedOut = (): RefusalError =>
  new RefusalError("rate_limited", "Too many large requests are arriving at once, and this one was the slowest.");

/** Past a limit it refuses at once and discards the rest, since closing would keep the refusal from the sender. */
export async function readBody(request: IncomingMessage, arrivals: Arrivals, address: string): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) throw tooLarge();
  const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
  const arrival = { address, cutOff: () => reject(crowdedOut()) };
  const chunks: Buffer[] = [];
  let length = 0;
  const keep = (chunk: Buffer): void => {
    length += chunk.length;
    if (length > MAX_REQUEST_BYTES) reject(tooLarge());
    else chunks.push(chunk);
    arrivals.hold(arrival, length);
  };
  const cutShort = (): void => reject(new RefusalError("invalid_request", "The body was cut short."));
  if (request.destroyed) cutShort();
  request.on("data", keep).on("close", cutShort);
  request.on("end", () => resolve(Buffer.concat(chunks)));
  try {
    return await promise;
  } finally {
    request.off("data", keep);
    chunks.length = 0;
    arrivals.hold(arrival, 0);
  }
}
