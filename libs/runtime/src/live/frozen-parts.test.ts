import { encode } from "@orrery/protocol";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { ConnectResponse } from "@orrery/protocol/platform/v1/link";
import { MatchView } from "@orrery/protocol/platform/v1/match";
import { frozen } from "@orrery/rules";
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
