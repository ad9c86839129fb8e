import { Committer, openDatabase } from "@orrery/event-store";
import { encodeFields } from "@orrery/protocol";
import { expect } from "vitest";
import { announceWrite } from "./announce.ts";

/** An event as the log holds it. */
export function stored(codec, fields) {
  return { type: codec.$type.split(".").at(-1), data: encodeFields(codec, fields), isPublic: false };
}

/** Writes events to a stream behind its service's back. */
export async function plant(platform, stream: string, commit): Promise<void> {
  const db = openDatabase({ url: platform.servers.databaseUrl, schema: stream.split(".")[0], connections: 1 });
  const outcome = await new Committer(db).commit({ stream, atMs: 1, ...commit }).finally(() => db.destroy());
  expect(outcome.kind).toBe("committed");
  if (commit.timers) await announceWrite(platform.servers.natsUrl, stream.split(".")[0]);
}
