import { setImmediate as nextTurn } from "node:timers/promises";
import { type DescMessage, fromBinary, type JsonObject, type JsonValue, toJson } from "@bufbuild/protobuf";
import { applyDelta } from "@orrery/protocol/apply-delta";
import { RateLimit, rateLimited } from "../../rate-limit.ts";

/** A page is 33 whole views, and anyone with a link may ask. This allows fifty at once, then five a second. */
const rate = new RateLimit(5);
/** Each is held in memory until it is whole. */
const MAX_PAGES_AT_ONCE = 16;
let pagesUnderWay = 0;

/** A replay's page with `frames` in place of `firstFrame` and `deltas`. */
export async function plainPage(type: DescMessage, page: JsonObject, askerId: string): Promise<JsonObject> {
  if (pagesUnderWay >= MAX_PAGES_AT_ONCE || !rate.allows(askerId)) throw rateLimited();
  const { firstFrame, deltas, ...rest } = page;
  let bytes: Uint8Array = Buffer.from(String(firstFrame), "base64");
  const frames: JsonValue[] = [];
  pagesUnderWay++;
  try {
    for (const delta of ["", ...(deltas as string[])]) {
      if (delta) bytes = applyDelta(bytes, Buffer.from(delta, "base64"));
      frames.push(toJson(type, fromBinary(type, bytes), { alwaysEmitImplicit: true }));
      // Live moves pass between two frames.
      await nextTurn();
    }
  } finally {
    pagesUnderWay--;
  }
  return { ...rest, frames };
}
