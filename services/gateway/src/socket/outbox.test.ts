import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { Outbox } from "./outbox.ts";

test("frames that wait for a slow client hold no more memory than the limit counts", () => {
  const connection = new Writable({ write() {} });
  const outbox = new Outbox({}, connection, () => {});
  for (let id = 1; id <= 3; id++) {
    outbox.answer({ id, body: new Uint8Array(10), refusal: undefined });
    outbox.flush();
  }
  expect(connection.writableBuffer.map(({ chunk }) => chunk.buffer.byteLength - chunk.length)).toEqual([0, 0]);
});
