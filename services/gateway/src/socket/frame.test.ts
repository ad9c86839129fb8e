import { ClientFrame } from "@orrery/protocol/platform/v1/socket";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeFrame } from "./frame.ts";

const SEEDED = { seed: 8, numRuns: 500 };

const id = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const text = fc.string({ unit: "grapheme" });
const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const call = plain({ id, method: text, body: fc.uint8Array(), commandId: text, traceparent: text });
const values = { hello: plain({ token: text }), call, watch: call, unwatch: id, ping: fc.boolean() };
const message = fc.oneof(
  ...Object.entries(values).map(([$case, value]) => plain({ $case: fc.constant($case), value })),
);
const encode = (message) => ClientFrame.encode({ message }).finish();

const damaged = fc
  .tuple(message, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }))
  .map(([sent, changes]) => {
    const bytes = encode(sent);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  });

/** As `ws` gives a frame: a window on a buffer that also holds other clients' bytes. */
function among(neighbours, bytes) {
  return Uint8Array.of(...neighbours, ...bytes, ...neighbours)
    .subarray(neighbours.length)
    .subarray(0, bytes.length);
}

test("any message comes out as it went in, also beside a field of a newer client", async () => {
  const newerField = Uint8Array.of(0x7a, 2, 1, 2);
  await fc.assert(
    fc.asyncProperty(message, async (sent) => {
      expect(decodeFrame(encode(sent))).toEqual(sent);
      expect(decodeFrame(Uint8Array.of(...newerField, ...encode(sent), ...newerField))).toEqual(sent);
    }),
    SEEDED,
  );
});

test("a frame that is cut short anywhere is refused, even when the rest lies next to it in memory", async () => {
  await fc.assert(
    fc.asyncProperty(message.map(encode), async (bytes) => {
      const cuts = Array.from(bytes.keys(), (length) => decodeFrame(bytes.subarray(0, length)));
      expect(cuts.filter(Boolean)).toEqual([]);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("damaged or random bytes are refused or give a sound message, which owes nothing to their neighbours", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(damaged, fc.uint8Array()),
      fc.uint8Array({ minLength: 64 }),
      async (bytes, neighbours) => {
        const decoded = decodeFrame(bytes);
        expect(decodeFrame(among(neighbours, bytes))).toEqual(decoded);
        if (decoded) expect(decodeFrame(encode(decoded))).toEqual(decoded);
      },
    ),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each([
  ["claims four gigabytes", Uint8Array.of(0x12, 0xff, 0xff, 0xff, 0xff, 0x0f)],
  ["opens groups without end", new Uint8Array(256 * 1024).fill(0x7b)],
  ["holds a number without end", new Uint8Array(256 * 1024).fill(0xff)],
])("a frame that %s is refused", (_, bytes) => {
  expect(decodeFrame(bytes)).toBeUndefined();
});
