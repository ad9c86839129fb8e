import { encode } from "@orrery/protocol";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { ConnectResponse } from "@orrery/protocol/platform/v1/link";
import { MatchView } from "@orrery/protocol/platform/v1/match";
import { frozen } from "@orrery/rules";
import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { ModuleGraph } from "../pinning/module-graph.ts";
import { encodeView, keepEncodings } from "./frozen-parts.ts";
import { partsOfViews } from "./part-types.ts";

beforeAll(async () => {
  const registry = loadDescriptors();
  const views = [MatchView, ConnectResponse].map(({ $type }) => registry.getMessage($type));
  (await partsOfViews(views, new ModuleGraph(import.meta.url))).forEach(keepEncodings);
});

const viewWith = (...seats) => ({ ...MatchView.create({ turn: 3 }), seats });

test("a frozen part is read once, however many views hold it", () => {
  let reads = 0;
  const seat = Object.freeze({
    bot: false,
    get playerId() {
      reads++;
      return "ann";
    },
  });
  encodeView(MatchView, viewWith(seat));
  reads = 0;
  const second = encodeView(MatchView, viewWith({ playerId: "ben", bot: true }, seat));
  expect([reads, MatchView.decode(second).seats[1].playerId]).toEqual([0, "ann"]);
});

test("a view has the same bytes whether or not its parts are frozen or were seen before", () => {
  const view = viewWith({ playerId: "ann", bot: false }, { playerId: "", bot: false });
  const plain = encode(MatchView, view);
  frozen(view.seats);
  expect([encodeView(MatchView, view), encodeView(MatchView, view)]).toEqual([plain, plain]);
});

test.each([
  ["is not frozen", (seat) => seat],
  ["is only sealed", Object.seal],
])("a part that %s is shown as it is now", (_, treat) => {
  const view = viewWith(treat({ playerId: "ann", bot: false }));
  encodeView(MatchView, view);
  view.seats[0].playerId = "ben";
  expect(MatchView.decode(encodeView(MatchView, view)).seats[0].playerId).toBe("ben");
});

test.each([
  ["a list", (seats) => seats],
  ["a message in a frozen list", Object.freeze],
])("%s that can change inside a frozen part is shown as it is now", (_, treat) => {
  const view = Object.freeze({ ...viewWith(), seats: treat([{ playerId: "ann", bot: false }]) });
  encodeView(MatchView, view);
  view.seats[0].playerId = "ben";
  expect(MatchView.decode(encodeView(MatchView, view)).seats[0].playerId).toBe("ben");
});

test("bytes in a frozen part are shown as they are now", () => {
  const view = frozen(ConnectResponse.create({ answers: [{ body: Uint8Array.of(1) }] }));
  encodeView(ConnectResponse, view);
  view.answers[0].body[0] = 2;
  expect([...ConnectResponse.decode(encodeView(ConnectResponse, view)).answers[0].body]).toEqual([2]);
});

test("a long list has the same bytes as ever while it grows, slides, and has members replaced or changed", async () => {
  let made = 0;
  const seat = (isFrozen) => (isFrozen ? frozen : Object)({ playerId: `player ${made++}`, bot: false });
  const edit = fc.record({ at: fc.nat(70), drop: fc.nat(3), add: fc.array(fc.nat(20), { maxLength: 5 }) });
  const staysRight = async (edits) => {
    let seats = Array.from({ length: 60 }, () => seat(true));
    for (const { at, drop, add } of edits) {
      seats = seats.toSpliced(at, drop, ...add.map((luck) => seat(luck > 0)));
      for (const each of seats) if (!Object.isFrozen(each)) each.bot = !each.bot;
      const view = viewWith(...seats);
      expect(Buffer.compare(encodeView(MatchView, view), encode(MatchView, view))).toBe(0);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { maxLength: 30, size: "max" }), staysRight), {
    seed: 5,
    numRuns: 60,
  });
});
